<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <name$lang>$name</name>
  <summary$lang>$summary</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p$lang>$description</p>
  </description>
  <launchable type="desktop-id">$id.desktop</launchable>
  <provides>
    <binary>$key</binary>
    <mediatype>application/x-$key</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="2026-12-25"/>
  </releases>
</component>
