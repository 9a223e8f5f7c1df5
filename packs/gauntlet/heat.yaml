# What lies between runs. Feats unlock more choices, and never more power.
# Sharp Steel and Frailty together leave the quickest blows just under a third of the weakest hero's health, as they must be.
templates:
  heat: &heat { colour: "#ff6a2a" }

statuses:
  - <<: *heat
    id: sharp-steel
    name: Sharp Steel
    description: Foes deal {+1.percent}% more damage, and {2.add}% more of their blows hit.
    icon: heat_sharp_steel
    modifiers: [{ of: damage_dealt, percent: 120 }, { of: hit_chance, add: 12 }]
  - <<: *heat
    id: thick-hides
    name: Thick Hides
    description: Foes lose {+percent}% less morale.
    icon: heat_thick_hides
    modifiers: [{ of: morale_loss, percent: 60 }]
  - <<: *heat
    id: haste
    name: Haste
    description: Foes wait {+1.percent}% less between attacks.
    icon: heat_haste
    modifiers: [{ of: attack_interval, percent: 60 }, { of: cooldown, percent: 60 }]
  - <<: *heat
    id: narrow-window
    name: Narrow Window
    description: The moment in which a guard or a brace is a read is {+percent}% shorter.
    icon: heat_narrow_window
    modifiers: [{ of: read_window, percent: 60 }]
  - <<: *heat
    id: frailty
    name: Frailty
    description: You have {+percent}% less health.
    icon: heat_frailty
    modifiers: [{ of: max_hp, percent: 85 }]
  - <<: *heat
    id: tyrant
    name: Tyrant
    description: Bosses have {+1.percent}% more health, and lose {+2.percent}% less morale.
    icon: heat_tyrant
    modifiers: [{ of: max_hp, percent: 125 }, { of: morale_loss, percent: 70 }]

gauntlet:
  heat:
    - { id: thick-hides, foe_statuses: [thick-hides] }
    - { id: lean-purse, name: Lean Purse, description: Shops charge half as much again., icon: heat_lean_purse, price_percent: 150 }
    - { id: sharp-steel, foe_statuses: [sharp-steel] }
    - { id: champions, name: Champions, description: "More fights have an elite, and each has a second affix.", icon: heat_champions, elite_chance: 20, affixes: 1 }
    - { id: cold-camp, name: Cold Camp, description: You heal a third as much between fights., icon: heat_cold_camp, healing_percent: 33 }
    - { id: crowds, name: Crowds, description: Half as many foes again come to each fight., icon: heat_crowds, budget_percent: 150 }
    - { id: haste, foe_statuses: [haste] }
    - { id: tyrant, boss_statuses: [tyrant] }
    - { id: frailty, hero_statuses: [frailty] }
    - { id: narrow-window, hero_statuses: [narrow-window] }

  feats:
    - { id: on-the-road, name: On the Road, description: Win three fights., count: fights, at_least: 3, heroes: [ronin] }
    - { id: mind-the-wall, name: Mind the Wall, description: Slam ten foes into something., count: slams, at_least: 10, heroes: [captain] }
    - { id: under-new-management, name: Under New Management, description: Beat a boss., count: bosses, heroes: [ranger] }
    - { id: well-read, name: Well Read, description: Make three hundred reads., count: reads, at_least: 300, heroes: [calla] }
    - { id: not-a-scratch, name: Not a Scratch, description: Win three fights unhurt., count: flawless_fights, at_least: 3, boons: [patience, double-down] }
    - { id: immovable, name: Immovable, description: Stand firm fifty times., count: stand_firms, at_least: 50, boons: [whirlpool, seedling] }
    - { id: two-masters, name: Two Masters, description: Take a duo., count: duos, boons: [phoenix, skipping-stone, sunken-purse] }
    - { id: merciful, name: Merciful, description: Let ten foes go., count: spared, at_least: 10, relics: [tin-star, tea-bowl] }
    - { id: thorough, name: Thorough, description: Cut down ten foes as they flee., count: cut_down, at_least: 10, relics: [oni-mask, black-candle] }
    - { id: last-word, name: The Last Word, description: Land twenty finishers in one run., count: finishers, at_least: 20, in_one_run: true, relics: [antler], boons: [moth-to-flame] }
    - { id: valued-customer, name: Valued Customer, description: Spend five hundred coins., count: coins_spent, at_least: 500, relics: [snake-oil, powder-keg] }
    - { id: the-far-end, name: The Far End, description: Win a run., count: wins, relics: [cracked-crown] }
    - { id: glutton, name: Glutton, description: Win a run with three ranks of heat., count: wins, heat: 3, relics: [thrown-gauntlet] }
