# A small gauntlet that uses every key. The tests' saves name its rows.
format: 1
id: trial
name: The Trial

weapons:
  - { id: sword, damage_min: 10, damage_max: 10 }
  - { id: knife, damage_min: 5, damage_max: 5, speed_cost: 1.4 }

maneuvers:
  - { id: slam, shape: circle, radius: 2, answer: dash, windup_ticks: 54, cooldown_ticks: 400 }
  - { id: barge, answer: brace, windup_ticks: 50, cooldown_ticks: 400 }
  - { id: jab, stamina: 5, colour: "#ffb02e" }
  - { id: sharp_jab, stamina: 5, effects: [{ kind: damage, percent: 160 }] }
  - { id: cleave, stamina: 15, shape: wedge, effects: [{ kind: damage, percent: 150 }] }
  - { id: scorch, effects: [damage, { kind: apply_status, status: burn }] }

statuses:
  - id: burn
    duration_ticks: 240
    stacking: stack
    max_stacks: 5
    triggers: [{ when: pulse, effects: [{ kind: damage, amount: 1 }] }]
  - id: reads_draw
    triggers: [{ when: read, effects: [draw] }, { when: beat, effects: [draw] }]
  - id: kindled_reply
    stacking: stack
    triggers:
      - when: riposte
        effects: [{ kind: apply_status, status: burn }, { kind: damage, amount: 3 }]
  - id: brand
    stacking: stack
    triggers:
      - when: hit_landed
        effects: [{ kind: apply_status, status: burn }, { kind: damage, amount: 1 }]
  - id: coals
    stacking: stack
    triggers: [{ when: stand_firm, effects: [{ kind: damage, amount: 8 }] }]
  - id: fan_the_flames
    stacking: stack
    modifiers: [{ of: damage_dealt, percent: 130, if: { target_statuses: [burn] } }]
  - id: bramble
    stacking: stack
    triggers: [{ when: riposte, effects: [{ kind: heal, amount: 2 }] }]
  - id: thorn_lash
    stacking: stack
    description: Deal {+percent}% more damage.
    modifiers: [{ of: damage_dealt, percent: 115 }]
  - id: light_step
    stacking: stack
    triggers: [{ when: dashed, effects: [{ kind: shield, amount: 1 }] }]
  - { id: ironbark, modifiers: [{ of: damage_taken, percent: 80 }] }
  - id: brushfire
    triggers: [{ when: kill, effects: [{ kind: heal, amount: 4 }] }]
  - { id: cheese, modifiers: [{ of: max_hp, add: 20 }] }
  - { id: hourglass, modifiers: [{ of: read_window, add: 4 }] }
  - { id: purse, modifiers: [{ of: resolve, add: 1 }] }
  - { id: limp, modifiers: [{ of: walk_speed, percent: 90 }] }
  - { id: swift, modifiers: [{ of: walk_speed, percent: 130 }] }
  - { id: armored, modifiers: [{ of: damage_taken, percent: 80 }] }
  - { id: hardy, stacking: stack, max_stacks: 9, modifiers: [{ of: max_hp, percent: 115 }] }
  - { id: sharp_steel, modifiers: [{ of: damage_dealt, percent: 130 }] }
  - id: helping_hand
    triggers: [{ when: gathered, effects: [{ kind: revive, recipient: allies_near, percent: 30 }] }]

factions: [{ id: outlaws, name: The outlaws }, { id: ferals, name: The wild things }]

entities:
  - { id: knight, name: Ysolde, figure: hero, hp: 80, weapon: sword }
  - { id: gambler, name: Calla, hp: 80, weapon: sword, deck: [{ maneuver: jab, count: 5 }, cleave] }
  - { id: squire, hp: 50, weapon: knife }
  - { id: bandit, hp: 26, weapon: knife, faction: outlaws }
  - { id: rat, role: minion, hp: 16, weapon: knife, faction: ferals }
  - { id: barger, hp: 28, weapon: knife, maneuvers: [barge] }
  - { id: ogre, role: brute, hp: 40, weapon: knife, maneuvers: [slam] }
  - { id: chief, role: boss, hp: 110, weapon: knife, maneuvers: [slam, barge] }

rooms: [{ id: yard }, { id: hall }, { id: cellar }, { id: loft }, { id: throne },
        { id: glade }, { id: ford }, { id: den }, { id: ridge },
        { id: quay }, { id: deck }, { id: hold }, { id: cove }]

encounters:
  - id: throne
    kind: boss
    room: throne
    party: [{ entity: knight, at: [3.25, 6] }]
    enemies: [{ entity: chief, at: [15.5, 6] }, { entity: bandit, delay_ticks: 600 }]

gauntlet:
  heroes:
    - { id: ysolde, entity: knight, plays_as: read and react, companions: [] }
    - id: calla
      entity: gambler
      name: Calla
      description: She plays a deck.
      statuses: [reads_draw]
      cards: [{ maneuver: jab, upgrade: sharp_jab }, cleave, scorch]
  worlds:
    - id: keep
      name: The Keep
      description: Stone and torches.
      map: keep
      music: fight
      faction: outlaws
      rooms: [yard, hall, cellar, loft]
      foes: &foes
        - { entity: bandit, cost: 10, weight: 12 }
        - { entity: rat, cost: 6, most: 2 }
        - { entity: barger, cost: 12 }
        - { entity: ogre, cost: 18, elite: true, from_act: 1 }
      bosses: [throne]
    - { id: wood, faction: ferals, rooms: [glade, ford, den, ridge], foes: *foes, bosses: [throne] }
    - { id: port, rooms: [quay, deck, hold, cove], foes: *foes, bosses: [throne] }
  acts:
    - rows: &rows [[fight], [fight, fight, event], [elite, event, shop], [rest, shop]]
      budget: 30
      budget_per_row: 6
      wave_budget: 30
    - { rows: *rows, budget: 45, foe_statuses: [hardy] }
  objectives:
    - { kind: defeat_all, weight: 10 }
    - { kind: survive, duration_ticks: 1200, text: Hold out, weight: 2, budget_percent: 130 }
    - { kind: protect, ward: squire, weight: 2, needs: { from_act: 2 } }
    - { kind: perform, feat: riposte, count: 4, weight: 1 }
  patrons:
    - id: lamplighter
      name: The Lamplighter
      description: Burning.
      portrait: lamplighter
      icon: sigil_lamplighter
      colour: "#ff8c1a"
      lines: [Mind the oil., Stay lit.]
    - briar
  boons:
    - { status: kindled_reply, patrons: lamplighter, answer: guard }
    - { status: brand, patrons: lamplighter, answer: attack }
    - { status: coals, patrons: lamplighter, answer: brace }
    - { status: fan_the_flames, patrons: lamplighter, needs: { holds: [brand, kindled_reply] } }
    - { status: bramble, patrons: briar, answer: guard }
    - { status: thorn_lash, patrons: briar, answer: attack }
    - { status: light_step, patrons: briar, answer: reposition }
    - { status: ironbark, patrons: briar, rare: true }
    - { status: brushfire, patrons: [lamplighter, briar] }
  relics:
    - cheese
    - { status: hourglass, price: 60 }
    - { status: purse, price_percent: 50, coins_percent: 200 }
  affixes: [swift, armored]
  events:
    - id: toll
      name: The toll
      icon: node_event
      lines: [A rope bars the road.]
      choices:
        - { id: pay, name: Pay, price: 10, gives: { opinion: 12, faction: outlaws }, text: They bow. }
        - { id: cut, name: Cut it, gives: { fight: fight, opinion: -12, faction: outlaws } }
    - id: well
      choices:
        - name: Drink
          chance: 50
          gives: { boon: rare, patron: briar }
          failure: { health_percent: -20, statuses: [limp] }
          failure_text: It was foul.
        - { name: Fish, needs: { coins_at_least: 5, heroes: [ysolde] }, gives: { relic: cheese } }
    - id: friends
      needs: { faction: outlaws, opinion_at_least: 10, worlds: [keep, wood, port] }
      choices: [{ name: Accept, gives: { coins: 40 } }]
    - id: healer
      needs: { health_below_percent: 60 }
      choices: [{ name: Rest, gives: { health_percent: 30 } }]
  shop:
    name: The pedlar
    boons: 2
    boon_price: 60
    relics: 1
    wares:
      - { id: bread, name: Bread, icon: coin, price: 20, gives: { health_percent: 25 } }
      - { id: hire, name: A squire, price: 40, gives: { companion: squire } }
      - { id: thin, name: Burn a card, price: 20, gives: { remove_card: true } }
  rests:
    - { id: sleep, name: Sleep, gives: { health_percent: 30 } }
    - { id: hone, name: Hone, gives: { improve_boon: true } }
    - { id: study, name: Study, gives: { upgrade_card: true } }
  opinions:
    - needs: { faction: outlaws, opinion_at_least: 10 }
      text: The outlaws owe you.
      price_percent: 80
      allies: [squire]
      turn_up_chance: 100
    - needs: { faction: outlaws, opinion_at_most: -10 }
      text: The outlaws hunt you.
      price_percent: 150
      more_foes: [bandit]
      turn_up_chance: 100
  heat:
    - { id: sharp_steel, foe_statuses: [sharp_steel] }
    - { id: crowds, name: Crowds, description: More foes., icon: heat, budget_percent: 150 }
    - { id: champions, elite_chance: 100, affixes: 1, elite_statuses: [hardy] }
    - { id: cold_camp, healing_percent: 50 }
  feats:
    - { id: first_blood, name: First blood, count: fights, at_least: 2, heroes: [calla] }
    - id: champion
      description: Win at heat 1 as Ysolde.
      count: wins
      in_one_run: true
      hero: ysolde
      heat: 1
      boons: [ironbark]
      relics: [hourglass]
  each_friend:
    { budget_percent: 160, boss_statuses: [hardy], foe_statuses: [hardy], hero_statuses: [helping_hand] }
  start: { coins: 20 }
  fight_pays: { coins: 15, boon: common, cards: 2 }
  elite_pays: { coins: 30, boon: rare, relics: 2 }
  boss_pays: { coins: 50, health_percent: 50, boon: rare }
  elite_budget_percent: 110
  wave_ticks: 900
  most_in_a_wave: 4
  skip_coins: 25
  rare_chance: 15
  duo_chance: 30
  pity: 2
  raise_percent: 30
  most_companions: 1
  spare_opinion: 4
  cut_down_opinion: -6
