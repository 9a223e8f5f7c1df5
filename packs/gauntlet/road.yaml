# The shape of a run: its acts, what a fight asks and pays, and the stops between fights.
factions:
  - { id: greenwood, name: The Greenwood's tenants }
  - { id: clan, name: Lord Fuyu's clan }
  - { id: crew, name: The mutineers }

gauntlet:
  acts:
    - rows:
        - [fight]
        - [fight]
        - [fight, event, event]
        - [fight, elite, shop]
        - [event, rest, fight]
        - [fight, fight, elite]
        - [rest, shop]
      budget: 110
      budget_per_row: 20
      wave_budget: 42
      elite_statuses: [elite]
      boss_statuses: [renowned]
    - rows: &later
        - [fight]
        - [fight, fight, event]
        - [fight, elite]
        - [event, shop, rest]
        - [fight, elite, event]
        - [fight, fight, elite]
        - [rest, shop]
      budget: 300
      budget_per_row: 14
      wave_budget: 58
      foe_statuses: [seasoned]
      elite_statuses: [champion]
      boss_statuses: [dreaded]
    - rows: *later
      budget: 540
      budget_per_row: 14
      wave_budget: 86
      foe_statuses: [seasoned, seasoned, seasoned]
      elite_statuses: [champion]
      boss_statuses: [legendary]

  objectives:
    - { kind: defeat_all, weight: 20 }
    - { kind: survive, duration_ticks: 2700, text: Hold out until they lose interest., weight: 3, budget_percent: 130 }
    - { kind: protect, ward: pedlar, text: Keep the pedlar alive. He has your order., weight: 2, needs: { from_act: 2 } }
    - { kind: perform, feat: riposte, count: 10, text: Ten ripostes will make your point., weight: 2, budget_percent: 120 }
    - { kind: perform, feat: finisher, count: 3, text: Make an example of three., weight: 1, budget_percent: 120 }

  start: { coins: 30 }
  fight_pays: { coins: 18, boon: common, cards: 3 }
  elite_pays: { coins: 30, boon: rare, relics: 2, cards: 3 }
  boss_pays: { coins: 50, health_percent: 60, boon: rare, relics: 2 }
  wave_ticks: 2100
  skip_coins: 20

  shop:
    name: The pedlar
    boon_price: 70
    wares:
      - { id: pie, name: A pie, icon: node_rest, price: 35, gives: { health_percent: 30 }, text: It is best not to ask. }
      - { id: oilstone, name: An hour with the grindstone, icon: relic_whetstone, price: 60, gives: { improve_boon: true } }
      - { id: deputy, name: A deputy, icon: relic_tin_star, price: 120, gives: { companion: deputy }, text: He has brought his own sandwiches. }
      - { id: lose-a-card, name: Lose a card, icon: maneuver_card_fold, price: 30, needs: { heroes: [calla] }, gives: { remove_card: true }, text: He never saw it. }

  rests:
    - { id: sleep, name: Sleep, icon: node_rest, gives: { health_percent: 35 }, text: Nothing attacks you. It is unsettling. }
    - { id: practise, name: Practise, icon: relic_whetstone, gives: { improve_boon: true } }
    - { id: mark-a-card, name: Mark a card, icon: maneuver_card_tell, needs: { heroes: [calla] }, gives: { upgrade_card: true, health_percent: 15 } }

  opinions:
    - { needs: { opinion_at_least: 10 }, text: "People here speak well of you, and charge less.", price_percent: 80 }
    - { needs: { opinion_at_most: -12 }, text: "People here have heard about you, and charge more.", price_percent: 125 }
    - { needs: { worlds: [gatehouse], opinion_at_least: 16 }, text: A Tollman may take your side., allies: [gatehouse/cutpurse] }
    - { needs: { worlds: [gatehouse], opinion_at_most: -20 }, text: The Tollmen have put a price on you., more_foes: [gatehouse/cutpurse] }
    - { needs: { worlds: [fantasy], opinion_at_least: 16 }, text: A goblin has decided that you are its chief., allies: [fantasy/goblin] }
    - { needs: { worlds: [fantasy], opinion_at_most: -20 }, text: The goblins have sent for their cousins., more_foes: [fantasy/goblin] }
    - { needs: { worlds: [ronin], opinion_at_least: 16 }, text: A spearman remembers that you let him go., allies: [ronin/ashigaru] }
    - { needs: { worlds: [ronin], opinion_at_most: -20 }, text: The clan has hired someone quiet., more_foes: [ronin/assassin] }
    - { needs: { worlds: [pirate], opinion_at_least: 16 }, text: Some of the mutineers are thinking of mutiny., allies: [pirate/mutineer] }
    - { needs: { worlds: [pirate], opinion_at_most: -20 }, text: The crew has voted to hunt you., more_foes: [pirate/mutineer] }
    - { needs: { worlds: [weird-west], opinion_at_least: 16 }, text: One of the Tully gang owes you a favour., allies: [weird-west/knife-man] }
    - { needs: { worlds: [weird-west], opinion_at_most: -20 }, text: Your face is on a poster., more_foes: [weird-west/outlaw] }
