<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-$key">
    <comment$lang>$file_type</comment>
    <sub-class-of type="text/plain"/>
    <icon name="$id"/>
    <glob pattern="*.$key"/>
  </mime-type>
</mime-info>
