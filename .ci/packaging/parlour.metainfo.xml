<?xml version="1.0" encoding="UTF-8"?>
<!-- Parlour's owner has yet to give the licences, the developer, and the web addresses for the id and the pictures. -->
<component type="desktop-application">
  <id>parlour.desktop</id>
  <name>Parlour</name>
  <summary>Three classic games, with a coach for each move</summary>
  <summary xml:lang="de">Drei Spieleklassiker mit Coach für jeden Zug</summary>
  <summary xml:lang="es">Tres juegos clásicos, con un tutor para cada jugada</summary>
  <summary xml:lang="fr">Trois jeux classiques, avec un coach à chaque coup</summary>
  <summary xml:lang="pt_BR">Três jogos clássicos, com um tutor a cada lance</summary>
  <summary xml:lang="ru">Три классические игры с тренером на каждый ход</summary>
  <summary xml:lang="tr">Her hamlede koçuyla üç klasik oyun</summary>
  <description>
    <p>Parlour has three classic games in one window, and saves everything that is open as you play.</p>
    <p xml:lang="de">Parlour vereint drei Spieleklassiker in einem Fenster und sichert beim Spielen laufend alles, was offen ist.</p>
    <p xml:lang="es">Parlour reúne tres juegos clásicos en una ventana y guarda todo lo abierto mientras juegas.</p>
    <p xml:lang="fr">Parlour réunit trois jeux classiques dans une fenêtre, et enregistre au fil du jeu tout ce qui est ouvert.</p>
    <p xml:lang="pt_BR">O Parlour reúne três jogos clássicos em uma janela e salva tudo o que está aberto enquanto você joga.</p>
    <p xml:lang="ru">Parlour — это три классические игры в одном окне. Всё открытое сохраняется по ходу игры.</p>
    <p xml:lang="tr">Parlour üç klasik oyunu tek pencerede sunar ve sen oynarken açık olan her şeyi kaydeder.</p>
    <ul>
      <li>Peg solitaire, with a course, daily puzzles and a solver that coaches every move</li>
      <li xml:lang="de">Das Brettspiel Solitär, mit Kurs, Tagesrätseln und einem Löser, der dich bei jedem Zug coacht</li>
      <li xml:lang="es">Senku, con un curso, retos diarios y un tutor que analiza cada jugada</li>
      <li xml:lang="fr">Le solitaire, avec un cours, des défis du jour et un solveur qui vous guide à chaque coup</li>
      <li xml:lang="pt_BR">Resta um, com curso, desafios diários e um tutor que orienta cada lance</li>
      <li xml:lang="ru">Солитер с курсом, задачами дня и решателем, который оценивает каждый ход</li>
      <li xml:lang="tr">Kursu, günlük bulmacaları ve her hamlede yol gösteren çözücüsüyle solo test</li>
      <li>Heroes against the Borg, a turn-based battle with missions, live odds and an advisor</li>
      <li xml:lang="de">Helden gegen die Borg, ein rundenbasierter Kampf mit Missionen, laufender Siegchance und Berater</li>
      <li xml:lang="es">Héroes contra los Borg, una batalla por turnos con misiones, probabilidades al instante y un consejero</li>
      <li xml:lang="fr">Héros contre Borg, un combat au tour par tour avec missions, chances en direct et conseiller</li>
      <li xml:lang="pt_BR">Heróis contra os Borg, uma batalha por turnos com missões, chances em tempo real e um conselheiro</li>
      <li xml:lang="ru">Герои против боргов: пошаговый бой с миссиями, оценкой шансов и советником</li>
      <li xml:lang="tr">Kahramanlar Borg’a karşı: görevleri, anlık olasılıkları ve danışmanı olan sıra tabanlı bir savaş</li>
      <li>Baba Yaga's coop, where two thieves look for the chickens that lay golden eggs</li>
      <li xml:lang="de">Baba Jagas Hühnerstall, in dem zwei Diebe die Hühner suchen, die goldene Eier legen</li>
      <li xml:lang="es">El corral de Baba Yaga, donde dos ladrones buscan las gallinas de los huevos de oro</li>
      <li xml:lang="fr">Le poulailler de Baba Yaga, où deux voleurs cherchent les poules aux œufs d’or</li>
      <li xml:lang="pt_BR">Galinheiro de Baba Yaga, onde dois ladrões procuram as galinhas dos ovos de ouro</li>
      <li xml:lang="ru">Курятник Бабы-яги, где два вора ищут кур, несущих золотые яйца</li>
      <li xml:lang="tr">İki hırsızın altın yumurtlayan tavukları aradığı Baba Yaga’nın kümesi</li>
    </ul>
  </description>
  <launchable type="desktop-id">parlour.desktop</launchable>
  <screenshots>
    <screenshot type="default">
      <caption>Home, with the three games and today's puzzle</caption>
      <caption xml:lang="de">Die Startseite mit den drei Spielen und dem Tagesrätsel</caption>
      <caption xml:lang="es">Inicio, con los tres juegos y el reto de hoy</caption>
      <caption xml:lang="fr">L’accueil, avec les trois jeux et le défi du jour</caption>
      <caption xml:lang="pt_BR">Início, com os três jogos e o desafio de hoje</caption>
      <caption xml:lang="ru">Меню с тремя играми и задачей дня</caption>
      <caption xml:lang="tr">Üç oyun ve günün bulmacasıyla Giriş</caption>
      <image>file:///usr/share/parlour/screenshots/home.png</image>
    </screenshot>
    <screenshot>
      <caption>Five peg boards, with a hint on one</caption>
      <caption xml:lang="de">Fünf Solitärbretter, eines mit Tipp</caption>
      <caption xml:lang="es">Cinco tableros de senku, con una pista en uno</caption>
      <caption xml:lang="fr">Cinq plateaux de solitaire, dont un avec un indice</caption>
      <caption xml:lang="pt_BR">Cinco tabuleiros de resta um, com uma dica em um deles</caption>
      <caption xml:lang="ru">Пять досок солитера, на одной — совет</caption>
      <caption xml:lang="tr">Birinde ipucu olan beş solo test tahtası</caption>
      <image>file:///usr/share/parlour/screenshots/pegs.png</image>
    </screenshot>
    <screenshot>
      <caption>A battle, with the advisor's choice</caption>
      <caption xml:lang="de">Ein Kampf mit dem Vorschlag des Beraters</caption>
      <caption xml:lang="es">Una batalla, con la elección del consejero</caption>
      <caption xml:lang="fr">Un combat, avec le choix du conseiller</caption>
      <caption xml:lang="pt_BR">Uma batalha, com a escolha do conselheiro</caption>
      <caption xml:lang="ru">Бой и выбор советника</caption>
      <caption xml:lang="tr">Danışmanın seçimiyle bir savaş</caption>
      <image>file:///usr/share/parlour/screenshots/battle.png</image>
    </screenshot>
    <screenshot>
      <caption>The coop after a raid</caption>
      <caption xml:lang="de">Der Hühnerstall nach einem Raubzug</caption>
      <caption xml:lang="es">El corral tras un asalto</caption>
      <caption xml:lang="fr">Le poulailler après un raid</caption>
      <caption xml:lang="pt_BR">O galinheiro após um roubo</caption>
      <caption xml:lang="ru">Курятник после набега</caption>
      <caption xml:lang="tr">Baskından sonra kümes</caption>
      <image>file:///usr/share/parlour/screenshots/coop.png</image>
    </screenshot>
  </screenshots>
  <provides>
    <binary>parlour</binary>
    <mediatype>application/x-parlour</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
