<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="1">
<general>
<mode>real</mode>
<gametype>Holdem NL $0.50/$1</gametype>
<nickname>Hero</nickname>
</general>
<game gamecode="505">
<general>
<startdate>09/03/2024 21:05</startdate>
<players>
<player seat="1" name="Hero" chips="$100" dealer="1" win="$132.50" bet="$100"/>
<player seat="3" name="Ann &amp; Co" chips="$100" dealer="0" win="$0" bet="$0.50"/>
<player seat="5" name="Bo" chips="$100" dealer="0" win="$0" bet="$35"/>
</players>
</general>
<round no="0">
<action no="2" player="Bo" type="2" sum="$1"/>
<action no="1" player="Ann &amp; Co" type="1" sum="$0.50"/>
</round>
<round no="1">
<cards type="Pocket" player="Bo">X X</cards>
<action no="5" player="Bo" type="3" sum="$2"/>
<cards type="Pocket" player="Hero">HA DK</cards>
<action no="3" player="Hero" type="23" sum="$3"/>
<action no="4" player="Ann &amp; Co" type="0" sum="$0"/>
</round>
<round no="2">
<cards type="Flop" player="">C2 D7 HK</cards>
<action no="6" player="Bo" type="4" sum="$0"/>
<action no="8" player="Bo" type="23" sum="$12"/>
<action no="7" player="Hero" type="5" sum="$4"/>
<action no="9" player="Hero" type="3" sum="$8"/>
</round>
<round no="3">
<cards type="Turn" player="">S10</cards>
<action no="10" player="Bo" type="5" sum="$20"/>
<action no="11" player="Hero" type="7" sum="$85"/>
<action no="12" player="Bo" type="0" sum="$0"/>
</round>
</game>
</session>
