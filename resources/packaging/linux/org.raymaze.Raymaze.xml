<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-raymaze-maze">
    <comment>Raymaze maze</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.raymaze"/>
  </mime-type>
  <mime-type type="application/x-raymaze-board">
    <comment>Uncanny board</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.uncanny"/>
  </mime-type>
  <mime-type type="application/x-raymaze-rules">
    <comment>Uncanny ruleset</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.ruleseed"/>
  </mime-type>
  <mime-type type="application/x-raymaze-run">
    <comment>Raymaze run</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.rayrun"/>
  </mime-type>
  <mime-type type="application/x-raymaze-pack">
    <comment>Raymaze pack</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.raypack"/>
  </mime-type>
</mime-info>
