# A theme for each world, and two more for the campaign. The calm parts are whole by themselves, and the fight adds the rest.
format: 1
music:
  keep: # D minor: a garrison's march for horn, harp and war drums
    tempo: 104
    level: 0.33
    reverb: 0.45
    phrases:
      watch: D4*3 A3 D4*2 F4*2 | A4*4 G4 F4 E4*2
      wall: >
        F4*3 D4 F4*2 Bb4*2 | A4*6 .*2 | Bb4*3 A4 G4*2 D4*2 | F4*3 E4 D4*2 A4*2 | G4*2 Bb4*2 A4*2 C#4*2 | D4*6 .*2
    parts:
      tune: { play: horn, step: 0.5, gain: 0.9, pan: -0.15, notes: $watch $wall }
      high_tune: { play: flute, step: 0.5, gain: 0.7, pan: 0.25, notes: $watch^12 $wall^12 }
      under: { play: cello, step: 2, gain: 0.55, pan: -0.35, notes: F3 A3 | C4 A3 | Bb3 D4 | C4 A3 | G3 Bb3 | A3 F3 | G3 E3 | F3 . }
      far_call: { play: horn, step: 0.5, gain: 0.8, pan: -0.4, notes: D4*3 A3 D4*4 | F4*6 .*2 | G4*3 D4 G4*4 | E4*6 .*2 }
      song:
        play: fiddle
        step: 0.5
        gain: 0.75
        pan: 0.2
        notes: >
          F5*4 D5*2 Bb4*2 | C5*3 D5 E5*2 G5*2 | A5*4 F5*2 C5*2 | D5*6 E5 F5 |
          G5*4 D5*2 Bb4*2 | Eb5*3 F5 G5*2 Bb5*2 | A5*4 E5*2 D5*2 | C#5*6 .*2
      stairs: { play: cello, step: 0.5, gain: 0.9, notes: $watch^-7 | $watch^-5 | $watch^-2 | D4*3 Bb3 D4*2 F4*2 | E4*4 A4*4 }
      pad: { play: strings, step: 4, from: F3, gain: 0.5, notes: c }
      harp: { play: harp, step: 0.5, from: G2, gain: 0.6, pan: 0.35, notes: 1 5 8 10 12 . 10 . }
      tolls: { play: celesta, from: A4, gain: 0.4, pan: 0.4, notes: . 5 3 1 | . . 5 . }
      low: { play: plucked_bass, step: 2, from: A1, gain: 0.6, notes: b }
      drums: { stem: fight, play: war_drum, step: 0.5, gain: 1.43, notes: x . . o x . o . | x . . o x . o o | x . . o x . o . | x . x . x o x x }
      half_drums: { stem: fight, play: war_drum, step: 0.5, gain: 1.43, notes: x . . . . . o o | x . . . x . . . }
      taps: { stem: fight, play: hand_drum, step: 0.25, gain: 0.75, pan: -0.35, notes: . . o . x . . o . . o . x . o o }
      bass: { stem: fight, play: bass, step: 0.5, from: A1, gain: 1.2, notes: 1 1 . 1 1 . 5 1 }
      bows: { stem: fight, play: bow, step: 0.5, from: G3, gain: 0.75, pan: 0.3, notes: c . . c . . c . }
      crash: { stem: fight, play: crash_cymbal, step: 32, gain: 0.33, notes: x }
      hurry: { stem: danger, play: bow, step: 0.25, from: G3, gain: 0.75, pan: -0.3, notes: 8 5 5 8 5 5 10 5 }
      snare: { stem: danger, play: snare, step: 0.25, gain: 0.52, pan: 0.2, notes: . . . . x . . o . o . . x . o o }
      choir: { stem: boss, play: choir, step: 4, from: C4, gain: 0.69, notes: c }
    sections:
      intro: { chords: Dm | Bb | Gm | A, parts: [far_call, pad, harp, low, half_drums, bass, hurry, choir], gain: 1.05 }
      a: { chords: Dm | Am | Bb | F | Gm | Dm | Gm A | Dm, parts: [tune, pad, harp, low, drums, bass, crash, hurry, snare, choir] }
      a2: { chords: Dm | F Am | Bb | F | Gm | Dm | Gm A | Dm, parts: [high_tune, under, harp, low, drums, taps, bass, bows, hurry, snare, choir] }
      b: { chords: Bb | C | F | Dm | Gm | Eb | Asus4 | A, parts: [song, pad, harp, low, drums, taps, bass, crash, hurry, snare, choir] }
      bridge: { chords: Gm | Dm | Am | Em | Cm | Gm | Bb | A, parts: [stairs, tolls, pad, low, half_drums, taps, bows, bass, hurry, choir] }
      return: { chords: Dm | Am | Bb | F | Gm | Dm | Gm A | Dm, parts: [tune, high_tune, pad, harp, low, drums, taps, bass, bows, crash, hurry, snare, choir], gain: 0.9 }
    order: [intro, a, a2, b, bridge, return]

  meadow: # G mixolydian: a jig for flute and fiddle, over a harp and a frame drum
    tempo: 104
    level: 0.32
    reverb: 0.35
    phrases:
      skip: G4*2 B4 D5*2 B4 G5*2 F5 D5*3
      jig: >
        C5*2 A4 F4*2 A4 C5 D5 C5 A4*3 | G4*2 C5 E5*2 C5 G5*2 E5 C5*2 E5 | D5*3 B4*2 G4 D5*5 . |
        E5*2 G5 B5*2 G5 E5*2 D5 B4*3 | C5*2 E5 G5*2 E5 A5 G5 E5 C5*3 | A4*2 C5 F5*2 E5 D5*2 C5 A4*2 F4 | G4*9 .*3
    parts:
      tune: { play: flute, step: 0.33333, gain: 0.85, pan: 0.2, notes: $skip $jig }
      reel: { play: fiddle, step: 0.33333, gain: 0.75, pan: -0.2, notes: $skip $jig }
      under: { play: bassoon, step: 2, gain: 0.5, pan: 0.35, notes: B3 G3 | A3 C4 | E4 C4 | B3 D4 | B3 G3 | E3 G3 | A3 F3 | B3 . }
      birds: { play: flute, step: 0.33333, gain: 0.8, pan: 0.4, notes: G5*2 B5 D6*6 .*3 | C6*2 A5 F5*6 .*3 | G5*2 C6 E6*6 .*3 | D6*3 A5*3 F5*3 D5*3 }
      air:
        play: fiddle
        gain: 0.75
        pan: -0.2
        notes: E5*2 B4 E5 | F#5*2 A5 F#5 | G5 E5 C5 E5 | D5*3 . | E5*2 A5 C6 | B5*2 G5 E5 | G5 E5 G5 A5 | F#5*3 .
      thicket: { play: bassoon, step: 0.33333, gain: 0.9, notes: $skip^-9 | F4*6 C4*3 .*3 | $skip^-7 | G4*6 D4*3 .*3 | $skip^-16 | D4*6 Bb3*3 .*3 | C4*3 F4*3 A4*6 | A4*3 F#4*3 D4*6 }
      harp: { play: harp, step: 0.33333, from: A2, gain: 0.55, pan: -0.35, notes: 1 5 8 10 8 5 }
      strum: { play: lute, step: 0.33333, from: G3, gain: 0.6, pan: 0.35, notes: c . c c . . }
      pad: { play: strings, step: 4, from: G3, gain: 0.4, notes: c }
      low: { play: plucked_bass, step: 2, from: A1, gain: 0.6, notes: 1 5 }
      frame: { stem: fight, play: hand_drum, step: 0.33333, gain: 1.05, pan: 0.25, notes: x . o x o o x . o x . o | x . o x o o x o o x x o }
      stamp: { stem: fight, play: war_drum, gain: 1.3, notes: x . x . | x . x o }
      jingles: { stem: fight, play: tambourine, step: 0.33333, gain: 0.3, pan: -0.4, notes: . . . x . o }
      bass: { stem: fight, play: bass, step: 0.33333, from: A1, gain: 1.27, notes: 1*2 1 5*3 8*2 5 3*2 5 }
      hurry: { stem: danger, play: bow, step: 0.33333, from: G3, gain: 0.83, pan: 0.35, notes: 8 5 8 10 8 5 }
      claps: { stem: danger, play: handclap, gain: 0.52, pan: -0.2, notes: . x }
      horns: { stem: boss, play: horn, step: 2, from: E3, gain: 0.69, notes: c }
    sections:
      intro: { chords: G | F | C | Dm, parts: [birds, harp, pad, low, frame, bass, hurry, horns] }
      a: { chords: G | F | C | G | Em | C | F | G, parts: [tune, harp, low, frame, stamp, bass, hurry, claps, horns] }
      a2: { chords: G | F | Am | G | Em | C | F Dm | G, parts: [reel, under, strum, low, frame, stamp, jingles, bass, hurry, claps, horns] }
      b: { chords: Em | D | C | G | Am | Em | C | D, parts: [air, harp, pad, low, stamp, jingles, bass, hurry, claps, horns] }
      bridge: { chords: Bb | F | C | G | Eb | Bb | F | D, parts: [thicket, strum, pad, low, frame, stamp, bass, hurry, horns] }
      return: { chords: G | F | C | G | Em | C | F | G, parts: [tune^12, reel, harp, strum, low, frame, stamp, jingles, bass, hurry, claps, horns], gain: 0.88 }
    order: [intro, a, a2, b, bridge, return]

  desert: # E minor: a whistle and a harmonica over a guitar, and a gallop when it comes to blows
    tempo: 98
    level: 0.35
    reverb: 0.55
    phrases:
      coyote: B4 E5 B5*6
      trail: >
        A5 G5 E5*4 .*2 | A4 D5 A5*4 G5 F#5 | E5*2 C#5*4 .*2 |
        G4 C5 G5*4 F#5 E5 | D5*3 B4 G5*2 D5*2 | F#5*3 E5 D#5*2 B4*2 | E5*6 .*2
    parts:
      tune: { play: whistle, step: 0.5, gain: 0.7, pan: 0.25, notes: $coyote $trail }
      twang: { play: guitar, step: 0.5, gain: 1.1, pan: 0.1, notes: $coyote^-24 $trail^-24 }
      brass: { play: trumpet, step: 0.5, gain: 0.75, pan: -0.1, notes: $coyote^-12 $trail^-12 }
      far_cry: { play: harmonica, step: 0.5, gain: 0.8, pan: 0.4, notes: $coyote^-12 | C5*2 G4*4 .*2 | $coyote^-7 | D#5*2 B4*4 .*2 }
      porch:
        play: harmonica
        step: 0.5
        gain: 0.8
        pan: 0.2
        notes: >
          D5*3 B4 D5*2 G5*2 | F#5*4 D5*2 A4*2 | C5*3 A4 C5*2 E5*2 | B4*6 .*2 |
          E5*3 C5 E5*2 G5*2 | D5*4 B4*2 G4*2 | A4*2 C5*2 F5*2 E5*2 | D#5*6 .*2
      standoff: { play: whistle, step: 0.5, gain: 0.65, pan: 0.35, notes: $coyote^-7 | F5*6 .*2 | $coyote^-4 | Ab5*6 .*2 | F#5*8 | D#5*6 .*2 }
      pick: { play: guitar, step: 0.5, from: E2, gain: 0.65, pan: -0.3, notes: 1 . 12 15 17 . 15 12 }
      strum: { play: lute, step: 0.25, from: G3, gain: 0.55, pan: -0.35, notes: c . c c c . . . }
      haze: { play: strings, step: 4, from: G3, gain: 0.4, notes: c }
      voices: { play: choir, step: 4, from: B3, gain: 0.45, notes: c }
      low: { play: plucked_bass, step: 2, from: A1, gain: 0.65, notes: 1 5 }
      noon: { play: bell, step: 8, from: A3, gain: 0.35, pan: -0.2, notes: "1" }
      hooves: { stem: fight, play: wood_block, step: 0.25, gain: 0.45, pan: 0.4, notes: A4 . D4 E4 }
      kick: { stem: fight, play: war_drum, step: 0.5, gain: 1.3, notes: x . . . x . . o | x . . o x . o . }
      crack: { stem: fight, play: snare, gain: 0.6, notes: . x }
      bass: { stem: fight, play: bass, step: 0.25, from: A1, gain: 1.27, notes: 1*2 1 1 1*2 5*2 }
      hurry: { stem: danger, play: guitar, step: 0.25, from: B3, gain: 0.6, pan: 0.35, notes: 5 5 8 5 5 5 10 5 }
      rattler: { stem: danger, play: shaker, step: 0.25, gain: 0.3, pan: -0.4, notes: x o o o }
      horns: { stem: boss, play: horn, step: 2, from: E3, gain: 0.69, notes: c }
    sections:
      intro: { chords: Em | C | Am | B, parts: [far_cry, pick, haze, low, hooves, bass, hurry, horns], gain: 1.05 }
      a: { chords: Em | Em | D | A | C | G | B7 | Em, parts: [tune, pick, haze, low, hooves, kick, bass, hurry, rattler, horns] }
      b: { chords: G | D | Am | Em | C | G | F | B7, parts: [porch, strum, low, kick, crack, bass, hurry, rattler, horns], gain: 1.05 }
      a2: { chords: Em | C | D | A | C | G | B7 | Em, parts: [twang, voices, strum, low, hooves, kick, crack, bass, hurry, rattler, horns], gain: 1.05 }
      bridge: { chords: Am | F | Cm | Ab | Bsus4 | B, parts: [standoff, noon, haze, low, kick, hooves, bass, rattler, horns], gain: 1.1 }
      return: { chords: Em | Em | D | A | C | G | B7 | Em, parts: [brass, tune, voices, strum, low, hooves, kick, crack, bass, hurry, rattler, horns], gain: 0.88 }
    order: [intro, a, b, a2, bridge, return]

  shrine: # the in scale on D, and the brighter yo scale for B: koto and shakuhachi, then taiko
    tempo: 88
    level: 0.34
    reverb: 0.55
    phrases:
      leaf: A4*3 Bb4 D5*4 | Eb5 D5 Bb4*2 A4*4
      stream: >
        G4*3 A4 Bb4*2 D5*2 | A4*6 .*2 | G5*3 Eb5 D5*4 | Eb5*2 G5*2 Bb5*3 A5 | G5*2 Eb5*2 D5*2 Bb4 A4 | D5*6 .*2
    parts:
      tune: { play: shakuhachi, step: 0.5, gain: 0.8, pan: 0.25, notes: $leaf $stream }
      plucked_tune: { play: shamisen, step: 0.5, gain: 0.8, pan: 0.1, notes: $leaf^-12 $stream^-12 }
      prelude: { play: koto, step: 0.25, gain: 0.9, pan: -0.2, notes: D4 Eb4 G4 A4 D5*4 A4*4 Bb4*2 A4*2 | G4*4 Eb4*4 G4*2 Bb4*6 | G4 A4 Bb4 D5 G5*4 Eb5*4 D5*2 Bb4*2 | A4*4 D4*4 D4+A4*8 }
      sunlight:
        play: flute
        step: 0.5
        gain: 0.75
        pan: 0.25
        notes: >
          D5*3 F5 G5*2 F5*2 | C5*4 D5 C5 A4*2 | G4*2 C5*2 D5*2 G5*2 | A5*6 .*2 |
          Bb5*3 G5 F5*2 D5*2 | G5*4 F5 D5 C5*2 | Bb4*2 G4*2 Eb5*4 | D5*6 .*2
      gusts: { play: shakuhachi, step: 0.5, gain: 0.8, pan: -0.2, notes: $leaf^-7 | $leaf^-2 | Eb5*3 G5 Bb5*4 | A5*6 .*2 }
      koto: { play: koto, step: 0.5, from: A2, gain: 0.6, pan: -0.35, notes: 1 . 5 8 . 12 8 . | 1 . 5 8 15 12 . 8 }
      ripples: { play: koto, step: 0.25, from: G3, gain: 0.45, pan: -0.35, notes: 1 5 8 12 8 5 . . 8 . 5 . . . . . }
      sho: { play: pipe_organ, step: 4, from: G3, gain: 0.25, notes: 1+5+8 }
      pad: { play: strings, step: 4, from: G2, gain: 0.3, notes: 1+5 }
      low: { play: plucked_bass, step: 4, from: A1, gain: 0.7, notes: b }
      bowl: { play: bell, step: 8, from: G4, gain: 0.25, pan: 0.4, notes: "1" }
      taiko: { stem: fight, play: taiko, step: 0.25, gain: 1.17, notes: x . . . x . o o x . . o x . . . | x . . o x . o . x . x . x o o o }
      slow_taiko: { stem: fight, play: taiko, step: 0.5, gain: 1.3, notes: x . . o x . . . | x . . . x o x o }
      rim: { stem: fight, play: hand_drum, step: 0.25, gain: 0.6, pan: 0.4, notes: D5 . o . o D5 . o }
      bass: { stem: fight, play: bass, step: 0.5, from: A1, gain: 1.05, notes: 1 . . 1 . 1 5 . }
      hurry: { stem: danger, play: shamisen, step: 0.25, from: G3, gain: 0.75, pan: 0.35, notes: 8 8 5 8 1 8 5 8 }
      clappers: { stem: danger, play: wood_block, step: 0.25, gain: 0.45, pan: -0.3, notes: x . o x . o x o }
      monks: { stem: boss, play: choir, step: 4, from: C3, gain: 0.56, notes: 1+5 }
    sections:
      intro: { chords: D5 | Eb | Gm | D5, parts: [prelude, sho, pad, low, bowl, slow_taiko, bass, clappers, monks], gain: 1.15 }
      a: { chords: D5 | Gm D5 | Gm | D5 | Gm | Eb | Eb Gm | D5, parts: [tune, koto, pad, low, taiko, bass, hurry, clappers, monks] }
      b: { chords: Bb | F | Csus2 | Dm | Gm | Bb6 | Eb | D5, parts: [sunlight, ripples, pad, low, slow_taiko, rim, bass, hurry, monks] }
      bridge: { chords: G5 | Cm G5 | C5 | Fm C5 | Eb | D5, parts: [gusts, sho, bowl, low, taiko, rim, hurry, clappers, monks] }
      return: { chords: D5 | Gm D5 | Gm | D5 | Gm | Eb | Eb Gm | D5, parts: [tune, plucked_tune, ripples, sho, low, taiko, rim, bass, hurry, clappers, monks], gain: 0.95 }
      coda: { chords: D5 | Eb | Gm | D5, parts: [prelude^-12, ripples, sho, pad, low, slow_taiko, rim, bass, clappers, monks], gain: 1.1 }
    order: [intro, a, b, bridge, return, coda]

  sea: # A dorian, in a rolling six: a shanty, with the squeezebox as shantyman and a crew to answer
    tempo: 156
    bar: 6
    level: 0.35
    reverb: 0.3
    phrases:
      haul: A4*2 A4 E5*2 D5 | C5*2 B4 A4*2 .
      away: >
        G4*2 B4 D5*2 B4 | G4*2 A4 B4*2 . | A4*2 C5 E5*2 G5 | F#5*2 D5 A4*2 . | C5 B4 A4 B4*2 G4 | A4*5 .
    parts:
      tune: { play: squeezebox, gain: 0.85, pan: 0.2, notes: $haul $away }
      fife: { play: flute, gain: 0.6, pan: -0.25, notes: $haul^12 $away^12 }
      crew: { play: choir, step: 3, gain: 0.45, notes: . . | A3+E4*2 | . . | G3+B3*2 | . . | A3+D4*2 | G3+C4 G3+B3 | A3+E4*2 }
      lookout: { play: flute, gain: 0.8, pan: 0.3, notes: A4*2 A4 E5*3 | D5*2 B4 G4*3 | A4*2 C5 F5*3 | E5*5 . }
      chorus:
        play: fiddle
        gain: 0.8
        pan: -0.2
        notes: >
          G5*3 E5*2 C5 | D5*2 G5 B5*2 G5 | A5*3 F5*2 C5 | E5*5 . |
          F5*2 E5 D5*2 F5 | E5*2 C5 A4*2 C5 | B4 D#5 F#5 A5*2 F#5 | E5*2 G#5 B5*2 .
      deep: { play: cello, gain: 0.9, notes: $haul^-19 | $haul^-16 | $haul^-14 | A3*2 C4 F4*3 | E4*3 G#3*3 }
      bellows: { play: squeezebox, from: G3, gain: 0.4, pan: -0.3, notes: . c c }
      swell: { play: harp, step: 0.5, from: G2, gain: 0.5, pan: 0.35, notes: 1 5 8 10 12 15 17 15 12 10 8 5 }
      pad: { play: strings, step: 6, from: G3, gain: 0.4, notes: c }
      low: { play: plucked_bass, step: 3, from: A1, gain: 0.75, notes: 1 5 }
      ships_bell: { play: bell, from: A4, gain: 0.25, pan: 0.4, notes: 1 1 .*4 | .*6 }
      stamp: { stem: fight, play: war_drum, gain: 1.3, notes: x . o x . . | x . o x o o }
      barrels: { stem: fight, play: hand_drum, step: 0.5, gain: 0.83, pan: -0.35, notes: . . x . o o . . x o x . }
      jingles: { stem: fight, play: tambourine, gain: 0.3, pan: 0.4, notes: . o x }
      bass: { stem: fight, play: bass, from: A1, gain: 1.27, notes: 1*2 8 5*2 3 }
      hurry: { stem: danger, play: bow, step: 0.5, from: G3, gain: 0.75, pan: -0.3, notes: 8 5 5 1 5 5 10 8 5 1 5 8 }
      snare: { stem: danger, play: snare, step: 0.5, gain: 0.52, pan: 0.2, notes: . . o o x . . . o o x o }
      horns: { stem: boss, play: horn, step: 3, from: E3, gain: 0.69, notes: c }
    sections:
      intro: { chords: Am | G | F | E, parts: [lookout, swell, pad, low, ships_bell, stamp, bass, hurry, horns] }
      a: { chords: Am | Am | G | Em | Am | D | C Em | Am, parts: [tune, bellows, low, stamp, barrels, bass, hurry, snare, horns], gain: 1.1 }
      a2: { chords: Am | F | G | Em | C | D | C Em | Am, parts: [fife, crew, swell, low, stamp, barrels, jingles, bass, hurry, snare, horns] }
      b: { chords: C | G | F | C | Dm | Am | B7 | E, parts: [chorus, bellows, pad, low, stamp, jingles, bass, hurry, snare, horns] }
      bridge: { chords: Dm | Bb | Fm | Db | Gm | Eb | F | E, parts: [deep, swell, pad, ships_bell, stamp, barrels, bass, hurry, horns] }
      return: { chords: Am | Am | G | Em | Am | D | C Em | Am, parts: [tune, fife, crew, bellows, low, stamp, barrels, jingles, bass, hurry, snare, horns], gain: 0.88 }
    order: [intro, a, a2, b, bridge, return]

  undercroft: # E minor, on tiptoe: the keep's march, whispered by bassoon and marimba, for drills and cellars
    tempo: 100
    level: 0.38
    reverb: 0.5
    phrases:
      creep: E3 . . B2 E3 . G3 .
      corner: >
        B3*3 . A3 G3 F#3 . | G3 . . E3 G3 . C4 . | B3*4 .*4 |
        A3 . . E3 A3 . C4 . | E4*3 . D4 C4 B3 . | A#3 . C#4 . B3 . D#3 . | E3*4 .*4
    parts:
      tune: { play: bassoon, step: 0.5, gain: 1, pan: 0.1, notes: $creep $corner }
      high_tune: { play: flute, step: 0.5, gain: 0.8, pan: 0.25, notes: $creep^24 $corner^24 }
      drips: { play: celesta, step: 0.5, gain: 0.95, pan: 0.4, notes: E5*3 B4 E5*2 G5*2 | E5*4 C5*4 | A5*3 E5 A5*2 C6*2 | B5*4 F#5*4 }
      daylight:
        play: cello
        gain: 0.8
        notes: D4*2 G4 B4 | A4*2 F#4 D4 | E4*2 G4 C5 | B4*3 . | C5*2 A4 E4 | F4 A4 C5*2 | B4*2 F#4 E4 | D#4*3 .
      steps: { play: shawm, step: 0.5, gain: 0.85, pan: -0.2, notes: $creep^17 | A4*4 .*4 | $creep^15 | G4*4 .*4 | $creep^13 | F4*4 .*4 | G4*2 E4*2 C5*4 | B4*6 .*2 }
      bars: { play: marimba, step: 0.5, from: G3, gain: 0.6, pan: -0.35, notes: . 5 8 . . 5 10 8 }
      damp: { play: strings, step: 4, from: E3, gain: 0.45, notes: c }
      low: { play: plucked_bass, from: A1, gain: 0.75, notes: 1 . 5 . | 1 . 5 3 }
      tubs: { stem: fight, play: hand_drum, step: 0.25, gain: 0.85, pan: 0.3, notes: x . . o . . x . . o x . x . o . }
      thud: { stem: fight, play: war_drum, gain: 1.3, notes: x . x . | x . x o }
      bass: { stem: fight, play: bass, step: 0.5, from: A1, gain: 1.1, notes: 1 . . 1 5 . 8 . }
      staves: { stem: fight, play: wood_block, step: 0.5, gain: 0.4, pan: -0.3, notes: . . x . . . x o }
      hurry: { stem: danger, play: bow, step: 0.25, from: G3, gain: 0.75, pan: 0.3, notes: 8 . 8 5 8 . 10 5 }
      horns: { stem: boss, play: horn, step: 2, from: E3, gain: 0.65, notes: c }
    sections:
      intro: { chords: Em | C | Am | B, parts: [drips, damp, bars, low, tubs, bass, hurry, horns], gain: 1.2 }
      a: { chords: Em | Em | C | G | Am | Em | F# B | Em, parts: [tune, damp, bars, low, tubs, thud, bass, hurry, horns] }
      a2: { chords: Em | G | C | Em | Am | Cmaj7 | F# B | Em, parts: [high_tune, damp, bars, low, tubs, thud, staves, bass, hurry, horns] }
      b: { chords: G | D | C | G | Am | F | Bsus4 | B, parts: [daylight, bars, low, thud, staves, bass, hurry, horns] }
      bridge: { chords: Am | F | Gm | Eb | Fm | Db | C | B, parts: [steps, damp, low, tubs, thud, bass, hurry, horns] }
      return: { chords: Em | Em | C | G | Am | Em | F# B | Em, parts: [tune, high_tune, damp, bars, low, tubs, thud, staves, bass, hurry, horns], gain: 0.9 }
    order: [intro, a, a2, b, bridge, return]

  ramparts: # G minor: the keep's march in the open air, quicker and climbing, for the way to the throne
    tempo: 122
    level: 0.31
    reverb: 0.4
    phrases:
      banner: G4*3 D4 G4 A4 Bb4*2
      ascent: >
        D5*4 C5 Bb4 A4*2 | G4*3 Eb4 G4 Bb4 Eb5*2 | D5*6 .*2 |
        C5*3 G4 C5 D5 Eb5*2 | G5*4 F5 Eb5 D5*2 | Eb5*2 C5*2 A4*2 F#4*2 | G4*6 .*2
    parts:
      tune: { play: trumpet, step: 0.5, gain: 0.85, pan: -0.1, notes: $banner $ascent }
      low_tune: { play: cello, step: 0.5, gain: 0.9, pan: 0.2, notes: $banner^-12 $ascent^-12 }
      signal: { play: horn, step: 0.5, gain: 0.85, pan: -0.35, notes: $banner^-12 | Eb4*6 .*2 | $banner^-7 | D4*4 F#4*4 }
      wind:
        play: flute
        gain: 0.8
        pan: 0.25
        notes: F5*3 D5 | C5 F5 A5*2 | Bb5*2 G5 D5 | F5*3 . | G5*2 Bb5 G5 | F5*2 D5 Bb4 | C5 Eb5 Ab5 G5 | F#5*3 .
      ladders: { play: fiddle, step: 0.5, gain: 0.85, pan: 0.2, notes: $banner^5 | Eb5*6 .*2 | $banner^7 | F5*6 .*2 | $banner^9 | G5*6 .*2 | G5*4 Bb5*4 | A5*4 F#5*4 }
      pad: { play: strings, step: 4, from: F3, gain: 0.5, notes: c }
      gusts: { play: harp, step: 0.25, from: F3, gain: 0.45, pan: 0.4, notes: 1 3 5 8 10 8 5 3 }
      tread: { play: bow, step: 0.5, from: G3, gain: 0.6, pan: -0.3, notes: c . c c . c c . }
      low: { play: plucked_bass, step: 2, from: A1, gain: 0.65, notes: b }
      drums: { stem: fight, play: war_drum, step: 0.5, gain: 1.4, notes: x . o x . o x . | x . o x . x x o }
      field_drum: { stem: fight, play: snare, step: 0.25, gain: 0.5, pan: 0.2, notes: . . o o x . . . o . o o x . o . }
      bass: { stem: fight, play: bass, step: 0.5, from: A1, gain: 1.2, notes: 1 1 8 1 1 8 5 8 }
      crash: { stem: fight, play: crash_cymbal, step: 32, gain: 0.33, notes: x }
      hurry: { stem: danger, play: bow, step: 0.25, from: D4, gain: 0.7, pan: 0.3, notes: 8 5 3 5 }
      choir: { stem: boss, play: choir, step: 4, from: C4, gain: 0.7, notes: c }
    sections:
      intro: { chords: Gm | Eb | Cm | D, parts: [signal, pad, gusts, low, field_drum, bass, hurry, choir], gain: 1.05 }
      a: { chords: Gm | Dm | Eb | Bb | Cm | Gm | Cm D | Gm, parts: [tune, pad, tread, low, drums, bass, crash, hurry, choir] }
      a2: { chords: Gm | Bb F | Eb | Bb | Ab | Eb | Cm D | Gm, parts: [low_tune, gusts, tread, low, drums, field_drum, bass, hurry, choir] }
      b: { chords: Bb | F | Gm | Dm | Eb | Bb | Ab | D, parts: [wind, pad, gusts, low, drums, bass, crash, hurry, choir] }
      bridge: { chords: Cm | Ab | Dm | Bb | Em | C | Eb | D, parts: [ladders, pad, tread, low, drums, field_drum, bass, hurry, choir] }
      return: { chords: Gm | Dm | Eb | Bb | Cm | Gm | Cm D | Gm, parts: [tune, low_tune, pad, gusts, tread, low, drums, field_drum, bass, crash, hurry, choir], gain: 0.78 }
      coda: { chords: Gm | Eb | Cm | D, parts: [signal^12, pad, tread, low, drums, field_drum, bass, hurry, choir], gain: 1.15 }
    order: [intro, a, a2, b, bridge, return, coda]
