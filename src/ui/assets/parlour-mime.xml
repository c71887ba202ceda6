<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlour">
    <comment>Parlour saved game</comment>
    <comment xml:lang="de">Parlour-Spielstand</comment>
    <comment xml:lang="es">Partida guardada de Parlour</comment>
    <comment xml:lang="fr">Partie enregistrée de Parlour</comment>
    <comment xml:lang="pt_BR">Jogo salvo do Parlour</comment>
    <comment xml:lang="ru">Сохранённая игра Parlour</comment>
    <comment xml:lang="tr">Parlour kayıtlı oyunu</comment>
    <sub-class-of type="application/json"/>
    <icon name="parlour"/>
    <glob pattern="*.parlour"/>
  </mime-type>
</mime-info>
