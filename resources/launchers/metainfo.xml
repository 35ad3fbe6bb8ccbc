<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <name>$name</name>
  <summary>$summary</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>$description</p>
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
