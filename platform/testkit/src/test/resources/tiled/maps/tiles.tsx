<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Tiles" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="4" columns="2">
 <image source="../assets/tiles.png" width="36" height="36"/>
 <tile id="1" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="100"/>
   <frame tileid="2" duration="200"/>
  </animation>
 </tile>
</tileset>
