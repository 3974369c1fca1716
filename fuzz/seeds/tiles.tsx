<?xml version="1.0" encoding="UTF-8"?>
<tileset name="cave" tilewidth="16" tileheight="8" tilecount="4" objectalignment="bottom">
 <tileoffset x="1" y="2"/>
 <tile id="0"><properties><property name="cost" type="float" value="1.5"/></properties></tile>
 <tile id="1" type="Rock"/>
 <tile id="2"><objectgroup><object x="2" y="1" width="8" height="4"/></objectgroup></tile>
</tileset>
