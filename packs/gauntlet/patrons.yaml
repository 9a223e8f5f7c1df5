# Who offers what. The boons themselves are in boons/.
gauntlet:
  patrons:
    - id: lamplighter
      name: The Lamplighter
      description: Burning that stacks and spreads.
      colour: "#ff8c1a"
      lines:
        - Everything is a lamp, if you are patient with it.
        - I have never put one out. It is a different department.
        - You looked cold. They looked dry.
        - Mind the oil. No, go on, spill it.
        - People do go on about the dark, and then complain when you help.
    - id: briar
      name: The Briar
      description: Thorns, roots and regrowth.
      colour: "#8fd06a"
      lines:
        - I have been cut back by experts.
        - Stand still long enough and you own the place.
        - The rose is only there to get them to reach in.
        - They built a wall here once. I keep some of it.
        - Grow back, dear. It annoys them so.
    - id: dealer
      name: The Dealer
      description: Marks, criticals and wagers.
      colour: "#f05a8c"
      lines:
        - Pick a card. Not that one.
        - The house always wins, and tonight you may be a small house.
        - Luck is only arithmetic that has dressed for dinner.
        - I have money on you. I shan't say which way.
        - Of course it is fair. I cheat everybody.
    - id: heron
      name: The Heron
      description: Chains, and blows that echo.
      colour: "#a9c8ff"
      lines:
        - Wait. Wait. There.
        - Anything worth doing is worth doing twice. Twice.
        - The fish also thought that I was a stick.
        - You have two legs and use both. How tiring.
        - I moved this morning. You missed it.
    - id: undertow
      name: The Undertow
      description: Pushes, slams and slick ground.
      colour: "#2fd0c8"
      lines:
        - Everyone comes to me in the end. You might hurry a few along.
        - I have nothing against cliffs. Give it time.
        - Why carry a sword, in a world so full of walls?
        - Come in. It is lovely once you stop struggling.
        - I return everything that I borrow, a little way up the coast.

  boons:
    - { status: kindled-reply, patrons: lamplighter, answer: guard }
    - { status: banked-coals, patrons: lamplighter, answer: brace }
    - { status: burning-wake, patrons: lamplighter, answer: reposition }
    - { status: brand, patrons: lamplighter, answer: attack }
    - { status: lamp-oil, patrons: lamplighter, needs: &burns { holds: [kindled-reply, banked-coals, burning-wake, brand] } }
    - { status: wildfire, patrons: lamplighter, needs: *burns }
    - { status: moth-to-flame, patrons: lamplighter, needs: *burns }

    - { status: bramble-guard, patrons: briar, answer: guard }
    - { status: deep-roots, patrons: briar, answer: brace }
    - { status: snare-vine, patrons: briar, answer: reposition }
    - { status: thorn-lash, patrons: briar, answer: attack }
    - { status: rose-hip, patrons: briar }
    - { status: ironbark, patrons: briar, needs: { holds: [bramble-guard, thorn-lash, thorn-nest] } }
    - { status: seedling, patrons: briar }

    - { status: call-the-bluff, patrons: dealer, answer: guard }
    - { status: stand-pat, patrons: dealer, answer: brace }
    - { status: sleight, patrons: dealer, answer: reposition }
    - { status: high-card, patrons: dealer, answer: attack }
    - { status: loaded-dice, patrons: dealer }
    - { status: marked-deck, patrons: dealer }
    - { status: double-down, patrons: dealer }

    - { status: mirror-pool, patrons: heron, answer: guard }
    - { status: one-leg, patrons: heron, answer: brace }
    - { status: wingbeat, patrons: heron, answer: reposition }
    - { status: spearfish, patrons: heron, answer: attack }
    - { status: ripples, patrons: heron, needs: &echoes { holds: [mirror-pool, one-leg, wingbeat, spearfish, patience] } }
    - { status: plume, patrons: heron }
    - { status: patience, patrons: heron }

    - { status: backwash, patrons: undertow, answer: guard }
    - { status: breakwater, patrons: undertow, answer: brace }
    - { status: slipstream, patrons: undertow, answer: reposition }
    - { status: breaker, patrons: undertow, answer: attack }
    - { status: whirlpool, patrons: undertow }
    - { status: wrecker, patrons: undertow }
    - { status: pearl, patrons: undertow }

    - { status: brushfire, patrons: [lamplighter, briar], needs: *burns }
    - { status: hot-hand, patrons: [lamplighter, dealer] }
    - { status: phoenix, patrons: [lamplighter, heron], needs: *echoes }
    - { status: scald, patrons: [lamplighter, undertow], needs: &soaks { holds: [backwash, breakwater, slipstream, breaker] } }
    - { status: four-leaves, patrons: [briar, dealer] }
    - { status: thorn-nest, patrons: [briar, heron] }
    - { status: strangleweed, patrons: [briar, undertow], needs: *soaks }
    - { status: matched-pair, patrons: [dealer, heron] }
    - { status: sunken-purse, patrons: [dealer, undertow], needs: *soaks }
    - { status: skipping-stone, patrons: [heron, undertow], needs: *echoes }
