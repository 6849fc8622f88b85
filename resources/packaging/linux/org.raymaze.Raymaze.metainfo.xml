<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.raymaze.Raymaze</id>
  <name>Raymaze</name>
  <summary>First-person mazes, robots and a deduction puzzle</summary>
  <developer_name>The Raymaze developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Raymaze is three games and an editor. It plays by keyboard, mouse, touch or gamepad, and has settings for less motion, larger text and blurred pictures.</p>
    <ul>
      <li>Explore: find the keys and the way out, against the clock and your own ghost</li>
      <li>Robots: reach the portal past robots that see, warn, shoot and chase</li>
      <li>Uncanny: deduce a path through a grid of unsettling pictures</li>
      <li>The editor: make mazes, boards and rules of your own</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.raymaze.Raymaze.desktop</launchable>
  <provides>
    <binary>raymaze</binary>
    <binary>raymaze-cli</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="@PROJECT_VERSION@" date="2026-12-31"/>
  </releases>
</component>
