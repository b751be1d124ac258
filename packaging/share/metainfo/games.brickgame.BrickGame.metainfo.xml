<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.brickgame.BrickGame</id>
  <name>BrickGame</name>
  <summary>The 1990s handheld's Snake and Tetris</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Snake and Tetris on a grey-green liquid crystal screen, as on the handheld,
      with its racing, tanks and other games. Beside the classics are modern Tetris
      and its training modes, Snake stages and an arena, and matches for up to four
      players at one keyboard or online.
    </p>
    <p>
      Records and replays are kept, an unfinished game can be resumed, and every
      mode also plays in a terminal or a browser.
    </p>
  </description>
  <launchable type="desktop-id">brickgame.desktop</launchable>
  <provides>
    <binary>brickgame</binary>
    <mediatype>application/x-brickgame-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.1.0" date="2026-12-25"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
