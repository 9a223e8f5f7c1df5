districts:
  - { id: lower-ward, name: The lower ward }
  - { id: upper-ward, name: The upper ward }
  - { id: undercroft, name: The undercroft }

factions:
  - id: tollmen
    name: The Tollmen
    neighbours: [watch]
    says:
      - A penny a leg. Horses count double.
      - { alert_at_least: 15, text: Somebody's not paying. }
      - { alert_at_least: 45, text: "It's the warden. Nobody said there was a warden." }
      - { reputation_at_most: -70, text: There are other gates. Quieter ones. }
  - id: watch
    name: The Watch
    neighbours: [tollmen, court]
    says:
      - Same wall, same wage, different hat.
      - { alert_at_least: 15, text: She's back early. }
      - { reputation_at_most: -40, text: We were always going to give it back. }
  - id: court
    name: The Antler Court
    neighbours: [watch]
    says:
      - Is that noise the staff?
      - { alert_at_least: 20, text: Somebody ought to be sent down. }
      - { alert_at_least: 50, text: Bar the stair. Do not tell His Majesty why. }

campaign:
  hero: hero
  chapters:
    - encounter: cellar
      companions: 0
      before:
        - Nine days' leave, and the gate you keep is flying antlers.
        - Your key no longer fits the door. It still fits the cellar.
      after: Rusty. The old yard is just upstairs, and its drillmasters never took sides.
    - { encounter: drill-guard, optional: true }
    - { encounter: drill-reposition, optional: true }
    - { encounter: drill-brace, optional: true }
    - { encounter: drill-attack, optional: true }
    - { encounter: drill-finisher, optional: true }
    - { encounter: drill-disengage, optional: true }
    - { encounter: training-room, optional: true, escape_counts: true }
    - encounter: stables
      companions: 0
      before: The horses have been sold. Their fleas have not.
    - encounter: doorman
      companions: 0
      before: The porter's lodge has a new porter. He has been told that you are not on the list.
      after: He asks for his mother. You make a note of that.
      rewards: { weapons: [warhammer] }
    - encounter: chapel
      companions: 0
      before:
        - Your own Watch holds the chapel, under a new oath.
        - The sentinels only ever learned to face front. The chaplain is the one to worry about.
      after: Behind the altar, a chalk mark in Bram's hand. TOLL HALL. BRING SWORD.
      rewards: { armor: [mail] }
    - encounter: toll
      companions: 0
      before: The Tollmen have priced everything in the hall, including the cooper they have in a barrel. The shields and bows are hired from your Watch.
      after: "\"Took your time,\" says Bram, and finds his mallet."
      rewards: { maneuvers: [sweep] }
      recruits: [bram]
    - encounter: bridge
      companions: 0
      before: The rest of the Tollmen are coming back from lunch, with friends. The portcullis takes forty-five seconds.
      after: It drops. High in the tower, one lamp is blinking for help.
      rewards: { weapons: [dagger] }
    - encounter: lamp-room
      before: Wren has kept the beacon lit for nine nights, and they have finally found the stairs.
      after: "\"You're bleeding on my floor,\" she says, and sees to it."
      recruits: [wren]
    - encounter: gristle
      before: The only way up is through the kitchen. Somebody in there is sharpening a tree.
      after: The Tollmen have no mother now, and no dinner.
      rewards: { maneuvers: [parry] }
    - encounter: gallery
      before: You drilled these pikes yourself. You remember what they never got right.
      after: The stair beyond is bricked up. That leaves the drains.
      rewards: { weapons: [glaive] }
    - encounter: cistern
      before: Something from the Court has moved into the water supply.
      after: A ladder, a hatch, and a smell of boots.
      rewards: { maneuvers: [disarm] }
    - encounter: postern
      companions: 0
      before: The hatch opens into the barracks. Everyone is in.
      after: You get your breath back at the wayside shrine. Then you climb the ivy.
      rewards: { armor: [plate] }
    - encounter: seconds
      before: Two courtiers on the terrace take offence at your boots. The rest are fetching their gloves.
      after: Honour is satisfied. Below, somebody opens the granary on purpose.
    - encounter: horde
      before: So that is where the fleas were coming from.
      after: Nobody speaks. Everybody itches.
    - encounter: throne
      companions: 2
      before:
        - He has put his throne in your office.
        - "\"I was told,\" says the Antler King, \"that the post was vacant.\""
  ending:
    - The antlers go over the fireplace, where they hold cloaks.
    - The toll is a penny again. Ysolde puts in for leave.
