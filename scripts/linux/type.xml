<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-marbles-game">
    <comment>Saved game of Marbles</comment>
    <comment xml:lang="de">Gespeicherte Marbles-Partie</comment>
    <comment xml:lang="es">Partida guardada de Marbles</comment>
    <comment xml:lang="fr">Partie enregistrée de Marbles</comment>
    <sub-class-of type="application/json"/>
    <icon name="games.marbles.desktop"/>
    <glob pattern="*.marbles"/>
  </mime-type>
</mime-info>
