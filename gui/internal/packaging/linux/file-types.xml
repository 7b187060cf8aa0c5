<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sakiyomi-record">
    <comment>@NAME@ game record</comment>
    <comment xml:lang="ja">@NAME@ の棋譜</comment>
    <sub-class-of type="text/plain"/>
    <icon name="@ID@"/>
    <glob pattern="*.yomi"/>
  </mime-type>
  <mime-type type="application/x-shogi-kif">
    <comment>Shogi record (KIF)</comment>
    <comment xml:lang="ja">将棋の棋譜 (KIF)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="@ID@"/>
    <glob pattern="*.kif"/>
    <glob pattern="*.kifu"/>
  </mime-type>
  <mime-type type="application/x-shogi-ki2">
    <comment>Shogi record (KI2)</comment>
    <comment xml:lang="ja">将棋の棋譜 (KI2)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="@ID@"/>
    <glob pattern="*.ki2"/>
    <glob pattern="*.ki2u"/>
  </mime-type>
  <mime-type type="application/x-shogi-csa">
    <comment>Shogi record (CSA)</comment>
    <comment xml:lang="ja">将棋の棋譜 (CSA)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="@ID@"/>
    <glob pattern="*.csa"/>
  </mime-type>
</mime-info>
