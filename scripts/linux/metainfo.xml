<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.marbles.desktop</id>
  <name>Marbles</name>
  <summary>Marble solitaire and Pegs &amp; Marbles</summary>
  <summary xml:lang="de">Murmel-Solitär und Pegs &amp; Marbles</summary>
  <summary xml:lang="es">Solitario de canicas y Pegs &amp; Marbles</summary>
  <summary xml:lang="fr">Solitaire à billes et Pegs &amp; Marbles</summary>
  <description>
    <p>Two games in one wooden box. Marble solitaire has a course, a coach, puzzles and challenges. Pegs &amp; Marbles is a card-driven race for 2 to 8 people, who pass one computer or hold their cards on their phones.</p>
    <p xml:lang="de">Zwei Spiele in einer Holzkiste. Zum Murmel-Solitär gehören ein Kurs, ein Trainer, Rätsel und Herausforderungen. Pegs &amp; Marbles ist ein Wettlauf mit Karten für 2 bis 8 Personen, die sich einen Computer teilen oder ihre Karten auf dem Handy halten.</p>
    <p xml:lang="es">Dos juegos en una caja de madera. El solitario de canicas tiene un curso, un entrenador, puzles y desafíos. Pegs &amp; Marbles es una carrera con cartas para 2 a 8 personas, que se pasan un ordenador o llevan sus cartas en el móvil.</p>
    <p xml:lang="fr">Deux jeux dans une boîte en bois. Le solitaire à billes offre un cours, un entraîneur, des casse-tête et des défis. Pegs &amp; Marbles est une course aux cartes pour 2 à 8 personnes, qui se passent un ordinateur ou gardent leurs cartes sur leur téléphone.</p>
  </description>
  <launchable type="desktop-id">games.marbles.desktop.desktop</launchable>
  <icon type="stock">games.marbles.desktop</icon>
  <categories>
    <category>Game</category>
    <category>BoardGame</category>
  </categories>
  <provides>
    <binary>marbles</binary>
    <mediatype>application/x-marbles-game</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
