<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.riposte.Riposte</id>
  <name>Riposte</name>
  <summary>Read the tell, and choose the answer</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Riposte is a real-time tactical combat game. Every foe shows what it is about to do. You choose
      one of four answers, and a well-timed answer never loses to a die.
    </p>
    <p>
      It has a campaign, five worlds, a run mode that is different every time, and co-op for four. You
      can make worlds of your own in its editor, and send them to a friend.
    </p>
  </description>
  <launchable type="desktop-id">riposte.desktop</launchable>
  <provides>
    <binary>riposte</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
    <content_attribute id="violence-fantasy">moderate</content_attribute>
  </content_rating>
</component>
