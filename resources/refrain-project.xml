<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-refrain-project">
    <comment>Refrain project</comment>
    <comment xml:lang="es">Proyecto de Refrain</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="refrain"/>
    <glob pattern="*.refrain"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="RFRN"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
