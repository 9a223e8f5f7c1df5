# A theme for each boss. The danger parts join at a boss's first phase, and the boss parts at the last.
format: 1
music:
  theme_gristle: # G minor: a lurching kitchen polka for bassoon, tuba and saucepans
    tempo: 132
    level: 0.35
    reverb: 0.25
    phrases:
      chop: G3 . Bb3 . D4 C#4 D4*2
      stew: >
        Eb4 D4 C#4 D4 Bb3*2 G3*2 | A3 . C4 . F#4 Eb4 D4*2 | G4*2 D4*2 Bb3*2 .*2 |
        C4 . Eb4 . G4 F#4 G4*2 | Bb4 A4 G4 F4 D4*2 Bb3*2 | C4*2 Eb4*2 D4 C4 A3 F#3 | G3*2 D3*2 G3*2 .*2
    parts:
      tune: { play: bassoon, step: 0.5, gain: 1, pan: 0.1, notes: $chop $stew }
      bones: { play: marimba, step: 0.5, gain: 1.3, pan: 0.3, notes: $chop^12 $stew^12 }
      blare: { play: trumpet, step: 0.5, gain: 0.75, pan: -0.2, notes: $chop^12 $stew^12 }
      tread: { play: tuba, step: 0.5, gain: 0.9, notes: $chop^-12 | Eb3*4 .*4 | $chop^-7 | D3*2 C3*2 A2*2 F#2*2 }
      lullaby:
        play: shawm
        step: 0.5
        gain: 0.8
        pan: 0.2
        notes: >
          G4*3 Bb4 Eb5*4 | D5*3 C5 Bb4*4 | C5*3 B4 C5*2 F5*2 | D5*6 .*2 |
          Eb5*3 D5 C5*2 G4*2 | Bb4*3 A4 G4*2 D5*2 | C#5*2 E5*2 G5*2 E5*2 | F#5*4 D5*2 .*2
      boiling: { play: bassoon, step: 0.5, gain: 1, notes: $chop | $chop^1 | $chop^2 | $chop^3 | $chop^4 | $chop^5 | G4*2 Eb4*2 Db4*2 Bb3*2 | A3*2 C4*2 D4*2 F#4*2 }
      oom: { play: tuba, step: 0.5, from: G1, gain: 0.7, notes: 1 .*3 5 .*3 | 1 .*3 5 . 3 . }
      pah: { play: squeezebox, step: 0.5, from: G3, gain: 0.55, pan: -0.3, notes: . . c . }
      steam: { play: strings, step: 4, from: G3, gain: 0.4, notes: c }
      block: { stem: fight, play: war_drum, gain: 1.43, notes: x . x . | x . x x }
      pans: { stem: fight, play: saucepan, step: 0.5, gain: 0.45, pan: 0.4, notes: . . G4 . . D5 G4 . | . . G4 . D5 D5 G4 Bb4 }
      cleaver: { stem: fight, play: snare, step: 0.25, gain: 0.6, pan: -0.2, notes: . . . . x . . . . . o o x . . o }
      bass: { stem: fight, play: bass, from: G1, gain: 1.05, notes: 1 8 5 8 }
      bubbles: { stem: danger, play: marimba, step: 0.25, from: G4, gain: 0.6, pan: -0.4, notes: 1 3 5 3 8 5 3 5 }
      lids: { stem: danger, play: tambourine, step: 0.5, gain: 0.33, pan: 0.3, notes: o x }
      rage: { stem: boss, play: horn, step: 0.5, from: D3, gain: 0.88, notes: c*3 c*3 c . }
      crash: { stem: boss, play: crash_cymbal, step: 8, gain: 0.28, notes: x }
    sections:
      intro: { chords: Gm | Eb | Cm | D7, parts: [tread, pah, steam, block, pans, bass, lids, rage, crash], gain: 1.1 }
      a: { chords: Gm | Gm | D7 | Gm | Cm | Gm | Cm D7 | Gm, parts: [tune, oom, pah, block, pans, bass, bubbles, lids, rage, crash] }
      a2: { chords: Gm | Gm | D7 | Gm | Cm | Bb | Ab D7 | Gm, parts: [bones, oom, pah, steam, block, cleaver, bass, bubbles, lids, rage], gain: 1.05 }
      b: { chords: Eb | Bb | F7 | Bb | Cm | Gm | A7 | D7, parts: [lullaby, oom, steam, block, pans, bass, bubbles, rage, crash] }
      bridge: { chords: Gm | Abm | Am | Bbm | Bm | Cm | Eb7 | D7, parts: [boiling, oom, steam, block, pans, cleaver, bass, bubbles, lids, rage] }
      return: { chords: Gm | Gm | D7 | Gm | Cm | Gm | Cm D7 | Gm, parts: [blare, tune, oom, pah, block, pans, cleaver, bass, bubbles, lids, rage, crash], gain: 0.9 }
      seconds: { chords: Eb | Bb | F7 | Bb | Cm | Gm | A7 | D7, parts: [lullaby^-12, oom, pah, block, cleaver, pans, bass, bubbles, lids, rage, crash] }
    order: [intro, a, a2, b, bridge, return, seconds]

  theme_antler_king: # C minor: the game's motif upside down, for organ, choir and hunting horns
    tempo: 120
    level: 0.29
    reverb: 0.55
    phrases:
      crown: G4*2 C4*4 D4 Eb4
      reign: >
        F4*3 Eb4 F4*2 Ab4*2 | G4*2 Eb4*4 F4 G4 | D4*6 .*2 |
        C5*2 F4*4 G4 Ab4 | G4*3 Ab4 G4*2 Eb4*2 | F4*2 Ab4*2 G4*2 B3*2 | C4*6 .*2
    parts:
      tune: { play: horn, step: 0.5, gain: 0.95, pan: -0.15, notes: $crown $reign }
      pipes: { play: pipe_organ, step: 0.5, gain: 0.75, pan: 0.15, notes: $crown^12 $reign^12 }
      toccata: { play: pipe_organ, step: 0.25, gain: 0.8, notes: G5 F5 G5*6 F5 Eb5 D5 Eb5 C5*4 | Ab5 G5 Ab5*6 F5 Eb5 Db5 C5 Db5*4 | C5 Ab4 F4 Ab4 C5 F5 Ab5 F5 C5 Ab4 F4 Ab4 C5*4 | B4*4 D5*4 G5*6 .*2 }
      hunt:
        play: trumpet
        step: 0.5
        gain: 0.8
        pan: 0.2
        notes: >
          Eb4 Ab4 C5*3 Ab4 C5 Eb5 | Bb4*3 G4 Eb4*4 | F4 Bb4 D5*3 Bb4 D5 F5 | Eb5*3 D5 C5*4 |
          Ab4 Db5 F5*3 Db5 F5 Ab5 | Eb5*3 C5 Ab4*4 | A4*2 C5*2 F#5*4 | G5*6 .*2
      # The motif the right way up, which the king's answers and drags down.
      defiance: { play: fiddle, step: 0.5, gain: 0.8, pan: 0.35, notes: C5*2 G5*4 F5 Eb5 | Eb5*8 | Eb5*2 Bb5*4 Ab5 Gb5 | Gb5*8 | F5*2 C6*4 Bb5 Ab5 | Ab5*8 | G5*8 | B5*6 .*2 }
      scorn: { play: horn, step: 0.5, gain: 0.75, pan: -0.35, notes: .*8 | Eb4*2 Ab3*4 Bb3 C4 | .*8 | F#4*2 B3*4 C#4 D#4 | .*8 | Ab4*2 Db4*4 Eb4 F4 | D4*8 | D4*6 .*2 }
      nave: { play: pipe_organ, step: 4, from: Eb3, gain: 0.45, notes: c }
      court: { play: choir, step: 4, from: G3, gain: 0.5, notes: c }
      pedal: { play: cello, step: 4, from: B1, gain: 0.5, notes: b }
      drums: { stem: fight, play: war_drum, step: 0.5, gain: 1.43, notes: x . . x . . x . | x . . x . . x o | x . . x . . x . | x . o x o o x x }
      kettle: { stem: fight, play: timpani, step: 0.5, from: F2, gain: 1.05, notes: 1*6 1 1 }
      bass: { stem: fight, play: bass, step: 0.5, from: G1, gain: 1.12, notes: 1 1 1 8 1 1 8 5 }
      bows: { stem: fight, play: bow, step: 0.5, from: G3, gain: 0.83, pan: 0.3, notes: 8 1 1 8 1 1 10 5 }
      storm: { stem: danger, play: bow, step: 0.25, from: F4, gain: 0.6, pan: -0.35, notes: 1 3 5 8 5 3 }
      snare: { stem: danger, play: snare, step: 0.25, gain: 0.6, notes: x . o o . . x . o o . . x . o o }
      host: { stem: boss, play: choir, step: 4, from: G4, gain: 0.69, notes: c }
      knell: { stem: boss, play: bell, step: 4, from: G3, gain: 0.56, pan: 0.3, notes: "1" }
      crash: { stem: boss, play: crash_cymbal, step: 16, gain: 0.31, notes: x }
    sections:
      intro: { chords: Cm | Db | Fm | G, parts: [toccata, nave, pedal, kettle, bass, snare, host, knell] }
      a: { chords: Cm | Db | Cm | G | Fm | Cm/Eb | Db G | Cm, parts: [tune, nave, pedal, drums, bass, bows, storm, snare, host, knell, crash] }
      a2: { chords: Cm | Fm | Eb | Bb | Fm | Cm | Db G | Cm, parts: [pipes, court, pedal, drums, kettle, bass, bows, storm, snare, host, knell] }
      b: { chords: Ab | Eb | Bb | Cm | Db | Ab | D7 | G, parts: [hunt, court, pedal, drums, bass, bows, storm, snare, host, crash] }
      bridge: { chords: Cm | Ab | Ebm | B | Fm | Db | Gsus4 | G, parts: [defiance, scorn, pedal, nave, kettle, bass, bows, storm, host, knell], gain: 0.95 }
      return: { chords: Cm | Db | Cm | G | Fm | Cm/Eb | Db G | Cm, parts: [tune, pipes, court, pedal, drums, kettle, bass, bows, storm, snare, host, knell, crash], gain: 0.9 }
      coda: { chords: Cm | Db | Fm | G, parts: [toccata^-12, court, pedal, drums, bass, bows, snare, host, knell, crash] }
    order: [intro, a, a2, b, bridge, return, coda]

  theme_landlord: # B minor: a pompous gavotte on the harpsichord, whose rent goes up by fifths
    tempo: 116
    level: 0.33
    reverb: 0.3
    phrases:
      knock: F#4 . F#4 . B4*2 C#5 D5
      rent: >
        E5 D5 C#5 B4 G4*4 | E4 . E4 . A4*2 B4 C#5 | D5 C#5 B4 A4 F#4*4 |
        D4 . D4 . G4*2 A4 B4 | C#5 E5 G5 E5 C#5*2 G4*2 | F#4*2 A#4*2 C#5*2 E5*2 | D5*2 C#5*2 B4*2 .*2
    parts:
      tune: { play: shawm, step: 0.5, gain: 0.85, pan: 0.2, notes: $knock $rent }
      bailiff: { play: bassoon, step: 0.5, gain: 0.95, pan: -0.1, notes: $knock^-12 $rent^-12 }
      flourish: { play: harpsichord, step: 0.25, gain: 0.9, pan: 0.2, notes: B3 D4 F#4 B4 D5 F#5 B5*2 F#5*2 F#5*2 B5*4 | A5 F#5 D5 A4 F#4 D4 A3*2 D5*2 D5*2 F#5*4 | G3 B3 D4 G4 B4 D5 G5*2 D5*2 D5*2 G5*4 | F#5 G5 F#5 G5 F#5 G5 F#5 E5 F#5*8 }
      lease:
        play: fiddle
        step: 0.5
        gain: 0.8
        pan: -0.2
        notes: >
          A5*3 G5 F#5*2 D5*2 | E5*3 F#5 E5*2 A4*2 | F#5*3 E5 D5*2 B4*2 | C#5*6 .*2 |
          B4 D5 G5*4 F#5 E5 | A4 D5 F#5*4 E5 D5 | G#4 B4 E5*2 G#5*2 B5*2 | A#5*4 F#5*2 .*2
      arrears: { play: horn, step: 0.5, gain: 0.9, notes: $knock^-12 | $knock^-7 | $knock^-2 | $knock^-9 | $knock^-4 | Eb4*2 G4*2 C5*4 | B4*4 G4*4 | A#4*4 F#4*4 }
      ledger: { play: harpsichord, step: 0.25, from: F#3, gain: 0.5, pan: -0.35, notes: 1 5 3 5 8 5 3 5 }
      stamps: { play: harpsichord, from: A3, gain: 0.7, pan: -0.35, notes: c c c . }
      continuo: { play: cello, from: B1, gain: 0.55, notes: 1 8 5 3 }
      pad: { play: strings, step: 4, from: F#3, gain: 0.4, notes: c }
      door: { stem: fight, play: war_drum, step: 0.5, gain: 1.43, notes: x . x . x . . . | x . . o x . o o }
      gavel: { stem: fight, play: wood_block, step: 0.5, gain: 0.52, pan: 0.3, notes: . . x . . . x o }
      bass: { stem: fight, play: bass, step: 0.5, from: A1, gain: 1.12, notes: 1 1 8 1 5 5 8 5 }
      coins: { stem: danger, play: tambourine, step: 0.25, gain: 0.3, pan: 0.4, notes: x . o o }
      quills: { stem: danger, play: bow, step: 0.25, from: B3, gain: 0.75, pan: 0.3, notes: 8 8 10 8 5 5 8 5 }
      eviction: { stem: boss, play: pipe_organ, step: 2, from: B3, gain: 0.69, notes: c }
      kettle: { stem: boss, play: timpani, from: F2, gain: 0.75, notes: 1 1 1 . }
    sections:
      intro: { chords: Bm | D/A | G | F#, parts: [flourish, pad, continuo, door, bass, coins, eviction, kettle], gain: 1.1 }
      a: { chords: Bm | Em | A | D | G | C#dim | F#7 | Bm, parts: [tune, stamps, continuo, door, gavel, bass, coins, quills, eviction, kettle] }
      a2: { chords: Bm | Em | A | D | G | A7 | F#7 | Bm, parts: [bailiff, ledger, continuo, door, gavel, bass, coins, quills, eviction] }
      b: { chords: D | A | Bm | F#m | G | D | E | F#, parts: [lease, ledger, pad, continuo, door, bass, coins, quills, eviction, kettle] }
      bridge: { chords: Bm | Em | Am | Dm | Gm | Cm | G7 | F#, parts: [arrears, stamps, pad, door, gavel, bass, quills, eviction, kettle], gain: 1.15 }
      return: { chords: Bm | Em | A | D | G | C#dim | F#7 | Bm, parts: [tune, bailiff, ledger, pad, continuo, door, gavel, bass, coins, quills, eviction, kettle], gain: 0.88 }
      coda: { chords: Bm | D/A | G | F#, parts: [flourish^-12, stamps, pad, continuo, door, gavel, bass, quills, eviction, kettle] }
    order: [intro, a, a2, b, bridge, return, coda]

  theme_champion: # E, in five: two swordsmen circling, as a shamisen and a shakuhachi
    tempo: 122
    bar: 5
    level: 0.35
    reverb: 0.45
    phrases:
      draw: E4*3 F4 A4*2 B4*4
      circle: >
        C5 B4 A4*4 F4*2 E4*2 | A4*3 B4 C5*2 E5*4 | B4*8 .*2 |
        F5*3 E5 C5*2 A4*4 | C5*3 B4 A4*2 E4*4 | F4*2 A4*2 C5*2 B4*2 F4*2 | E4*8 .*2
    parts:
      tune: { play: shamisen, step: 0.5, gain: 1.1, pan: -0.25, notes: $draw $circle }
      breath: { play: shakuhachi, step: 0.5, gain: 0.8, pan: 0.25, notes: $draw^12 $circle^12 }
      bow_first: { play: shakuhachi, gain: 0.8, pan: 0.25, notes: B4*3 E5*2 | F5*4 . | A5*2 F5 E5 C5 | B4*4 . }
      ninety_nine:
        play: cello
        gain: 0.85
        notes: G4*3 E4 C4 | D4*3 B3 G3 | A3*2 C4 E4 A4 | G4*4 . | A4*3 F4 C4 | D4*2 F4 A4 F4 | F4*3 C4 A3 | B3*4 .
      cut: { play: shamisen, step: 0.5, gain: 1.3, pan: -0.45, notes: $draw^5 | .*10 | $draw^3 | .*10 | F5 E5 C5 A4 F4*6 | E4+B4*10 }
      parry: { play: shakuhachi, step: 0.5, gain: 0.8, pan: 0.45, notes: .*10 | $draw^10 | .*10 | $draw^8 | C5*10 | B4*8 .*2 }
      steps: { play: koto, step: 0.5, from: A2, gain: 0.55, pan: 0.35, notes: 1 . 5 8 . 5 12 . 8 . }
      mist: { play: strings, step: 5, from: A2, gain: 0.4, notes: 1+5 }
      low: { play: plucked_bass, from: A1, gain: 0.7, notes: 1*3 5*2 }
      taiko: { stem: fight, play: taiko, step: 0.5, gain: 1.3, notes: x . . o . . x . x . | x . . o . o x . x o }
      rim: { stem: fight, play: wood_block, step: 0.5, gain: 0.45, pan: -0.3, notes: . . x . . x . o . o }
      bass: { stem: fight, play: bass, step: 0.5, from: A1, gain: 1.12, notes: 1 . 1 8 . 1 5 . 8 . }
      pulse: { stem: danger, play: bow, step: 0.5, from: A3, gain: 0.83, pan: -0.3, notes: 8 5 1 8 5 1 8 5 12 8 }
      small_drum: { stem: boss, play: hand_drum, step: 0.25, gain: 0.56, pan: 0.35, notes: x o o . x o o . x . }
      gong: { stem: boss, play: gong, step: 20, gain: 0.62, notes: x }
    sections:
      intro: { chords: E5 | F | Am | E5, parts: [bow_first, mist, low, taiko, bass, pulse, gong] }
      a: { chords: E5 | F | Am | E5 | F | Am | F | E5, parts: [tune, mist, steps, low, taiko, rim, bass, pulse, small_drum, gong], gain: 1.1 }
      b: { chords: C | G | Am | Em | F | Dm | F | E5, parts: [ninety_nine, steps, low, taiko, bass, pulse, small_drum, gong] }
      bridge: { chords: A5 | D5 | G5 | C5 | F | E5, parts: [cut, parry, mist, steps, low, taiko, rim, bass, pulse, small_drum], gain: 1.05 }
      return: { chords: E5 | F | Am | E5 | F | Am | F | E5, parts: [breath, tune, steps, mist, low, taiko, rim, bass, pulse, small_drum, gong], gain: 0.92 }
      coda: { chords: E5 | F | Am | E5, parts: [bow_first^-12, steps, mist, low, taiko, rim, bass, pulse, gong] }
    order: [intro, a, b, bridge, return, coda]

  theme_daimyo: # F sharp, in the in scale: a winter court's reeds and mouth organ, over massed taiko
    tempo: 122
    level: 0.30
    reverb: 0.5
    phrases:
      decree: F#4*4 G4 F#4 C#5*2 | D5*3 C#5 B4*4
      frost: >
        B4*2 D5*2 G5*3 F#5 | C#5*6 .*2 | F#5*4 G5 F#5 D5*2 | B4*3 D5 G4*4 | B4*2 G4*2 E4*2 G4*2 | F#4*6 .*2
    parts:
      tune: { play: shawm, step: 0.5, gain: 0.85, pan: 0.15, notes: $decree $frost }
      guard: { play: horn, step: 0.5, gain: 0.9, pan: -0.2, notes: $decree^-12 $frost^-12 }
      snow: { play: celesta, step: 0.5, gain: 0.7, pan: 0.3, notes: F#6*2 C#6*2 G5 F#5 C#5*2 | D6*2 B5*2 G5*4 | B5*2 G5*2 E5 G5 B5*2 | C#6*2 F#5*6 }
      garden:
        play: shakuhachi
        step: 0.5
        gain: 0.85
        pan: 0.25
        notes: >
          A5*4 F#5*2 D5*2 | E5*3 F#5 E5*2 C#5*2 | D5*2 F#5*2 B5*4 | A5*2 F#5*4 .*2 |
          G5*4 D5*2 B4*2 | E5*3 G5 B5*4 | G5*2 E5*2 C5*4 | C#5*6 .*2
      wrath: { play: shawm, step: 0.5, gain: 0.85, notes: $decree^-2 | $decree^1 | $decree^3 | G5*4 D5*4 | C#5*6 .*2 }
      sho: { play: pipe_organ, step: 4, from: B3, gain: 0.25, notes: 1+5+8 }
      koto: { play: koto, step: 0.25, from: B2, gain: 0.5, pan: -0.35, notes: 15 12 8 5 1 . . . 8 . 12 . 8 . 5 . }
      low: { play: cello, step: 4, from: B1, gain: 0.55, notes: b }
      taiko: { stem: fight, play: taiko, step: 0.25, gain: 1.23, notes: x . . . x . o o x . x . . . o o | x . o o x . o o x . . x . . x . }
      rim: { stem: fight, play: hand_drum, step: 0.25, gain: 0.6, pan: 0.35, notes: x . o o }
      bass: { stem: fight, play: bass, step: 0.5, from: G1, gain: 1.12, notes: 1 1 . 1 8 . 1 5 }
      blades: { stem: danger, play: shamisen, step: 0.25, from: F#3, gain: 0.83, pan: 0.3, notes: 8 8 8 5 8 8 12 8 }
      clappers: { stem: danger, play: wood_block, gain: 0.52, pan: -0.4, notes: . x }
      blizzard: { stem: boss, play: choir, step: 4, from: B3, gain: 0.56, notes: 1+5 }
      gong: { stem: boss, play: gong, step: 8, gain: 0.62, notes: x o }
    sections:
      intro: { chords: F#5 | G | Em | F#5, parts: [snow, sho, low, taiko, bass, clappers, blizzard, gong], gain: 1.2 }
      a: { chords: F#5 | Bm | G | F#5 | Bm | G | Em | F#5, parts: [tune, sho, low, taiko, bass, blades, clappers, blizzard, gong] }
      a2: { chords: F#5 | G | Em7 | F#5 | D | G | Em | F#5, parts: [guard, koto, sho, low, taiko, rim, bass, blades, clappers, blizzard] }
      b: { chords: D | A | Bm | F#m | G | Em | C | F#5, parts: [garden, koto, low, taiko, bass, blades, blizzard, gong] }
      bridge: { chords: E5 | Am | G5 | Cm | A5 | Dm | G | F#5, parts: [wrath, sho, low, taiko, rim, bass, blades, clappers, blizzard, gong] }
      return: { chords: F#5 | Bm | G | F#5 | Bm | G | Em | F#5, parts: [tune, guard, koto, sho, low, taiko, rim, bass, blades, clappers, blizzard, gong], gain: 0.88 }
      coda: { chords: F#5 | G | Em | F#5, parts: [snow^-12, koto, sho, low, taiko, rim, bass, blades, blizzard, gong], gain: 1.05 }
    order: [intro, a, a2, b, bridge, return, coda]

  theme_dread_captain: # D minor: a cabin boy's taunt on the fife, blown up into a boarding jig
    tempo: 124
    level: 0.34
    reverb: 0.3
    phrases:
      taunt: A4*3 F4*2 Bb4 A4*3 F4*3
      swagger: >
        D4 F4 A4 D5*2 E5 F5 E5 D5 A4*3 | G4*3 E4*2 A4 G4*3 E4*3 | C4 E4 G4 C5*2 D5 E5 D5 C5 G4*3 |
        Bb4*2 D5 F5*2 D5 Bb4*2 A4 G4*3 | A4*2 D5 F5*2 D5 A4*2 G4 F4*3 | E4 G4 Bb4 E5*3 C#5*2 A4 E4*2 C#4 | D4*3 A4*3 D5*3 .*3
    parts:
      tune: { play: fiddle, step: 0.33333, gain: 0.85, pan: -0.2, notes: $taunt $swagger }
      fife: { play: flute, step: 0.33333, gain: 0.75, pan: 0.25, notes: $taunt^12 $swagger^12 }
      jeer: { play: flute, step: 0.33333, gain: 0.8, pan: 0.3, notes: $taunt^12 | F5*3 D5*3 .*6 | $taunt^17 | E6*3 C#6*3 A5*3 .*3 }
      big_hat:
        play: trumpet
        gain: 0.8
        notes: F4 A4 C5*2 | C5 G4 E4*2 | F4 Bb4 D5 F5 | C5*3 . | D5 Bb4 G4 Bb4 | A4 D5 F5*2 | E5 B4 G#4 B4 | A4*3 .
      broadside: { play: horn, step: 0.33333, gain: 0.9, notes: $taunt^-7 | G3*6 .*6 | $taunt^-4 | Bb3*6 .*6 | $taunt^-1 | C#4*6 .*6 | D4*3 F4*3 Bb4*6 | A4*3 E4*3 C#4*6 }
      bellows: { play: squeezebox, step: 0.33333, from: A3, gain: 0.5, pan: 0.3, notes: . . c c*2 . }
      pad: { play: strings, step: 4, from: F3, gain: 0.45, notes: c }
      low: { play: tuba, step: 0.5, from: A1, gain: 0.65, notes: 1*2 .*2 5*2 .*2 }
      cannon: { stem: fight, play: war_drum, step: 0.33333, gain: 1.43, notes: x . . o . . x . . o . o | x . . o . . x . o x o o }
      tattoo: { stem: fight, play: snare, step: 0.33333, gain: 0.6, pan: -0.25, notes: . . o x . o . o o x . o }
      bass: { stem: fight, play: bass, step: 0.33333, from: A1, gain: 1.12, notes: 1*2 1 8*2 1 5*2 5 8*2 5 }
      rigging: { stem: danger, play: bow, step: 0.33333, from: A3, gain: 0.83, pan: 0.35, notes: 1 5 8 10 8 5 }
      jingles: { stem: danger, play: tambourine, step: 0.33333, gain: 0.3, pan: -0.4, notes: x . o }
      crew: { stem: boss, play: choir, step: 2, from: A3, gain: 0.75, notes: c }
      crash: { stem: boss, play: crash_cymbal, step: 8, gain: 0.28, notes: x }
    sections:
      intro: { chords: Dm | Bb | Gm | A, parts: [jeer, pad, low, tattoo, cannon, bass, jingles, crew] }
      a: { chords: Dm | Dm | C | C | Gm7 | Dm | Edim A7 | Dm, parts: [tune, bellows, low, cannon, bass, rigging, jingles, crew, crash] }
      a2: { chords: Dm | Bbmaj7 | C | Am7 | Gm7 | Dm | Edim A7 | Dm, parts: [fife, bellows, pad, low, cannon, tattoo, bass, rigging, crew] }
      b: { chords: F | C | Bb | F | Gm | Dm | E | A, parts: [big_hat, bellows, pad, low, cannon, tattoo, bass, rigging, jingles, crew, crash] }
      bridge: { chords: Gm | Eb | Bbm | Gb | C#m | A | Bb | A7, parts: [broadside, pad, low, cannon, bass, rigging, jingles, crew], gain: 1.1 }
      return: { chords: Dm | Dm | C | C | Gm7 | Dm | Edim A7 | Dm, parts: [tune, fife, bellows, pad, low, cannon, tattoo, bass, rigging, jingles, crew, crash], gain: 0.85 }
      coda: { chords: Dm | Bb | Gm | A, parts: [jeer^-12, bellows, pad, low, cannon, bass, rigging, crew, crash] }
    order: [intro, a, a2, b, bridge, return, coda]

  theme_marshal: # A minor, falling by steps: a gallows trumpet over guitars, a chapel organ and a bell
    tempo: 112
    level: 0.31
    reverb: 0.5
    phrases:
      drop: E5*5 F5 E5 C5
      rope: >
        D5*5 E5 D5 B4 | C5*3 D5 C5*2 A4*2 | B4*6 .*2 |
        A4 D5 F5*4 E5 D5 | E5*3 C5 A5*4 | F5*2 D5*2 B4*2 G#4*2 | A4*6 .*2
    parts:
      tune: { play: trumpet, step: 0.5, gain: 0.85, pan: 0.15, notes: $drop $rope }
      twang: { play: guitar, step: 0.5, gain: 1.15, pan: 0.1, notes: $drop^-24 $rope^-24 }
      second: { play: trumpet, step: 2, gain: 0.5, pan: -0.3, notes: C5 A4 | B4 G4 | A4 F4 | G#4 E4 | F4 A4 | A4 C5 | A4 E4 | C4 . }
      watch: { play: celesta, step: 0.5, gain: 0.75, pan: 0.3, notes: E6 C6 A5 C6 E6 F6 E6 C6 | D6 B5 G5 B5 D6 E6 D6 B5 | C6 A5 F5 A5 C6 D6 C6 A5 | B5*2 G#5*2 E5*4 }
      hymn:
        play: pipe_organ
        gain: 0.75
        notes: G4 C5 E5*2 | D5 B4 G4*2 | A4 C5 F5 E5 | E5*3 . | F5*2 C5 Ab4 | G4 C5 E5*2 | D#5*2 F#5 A5 | G#5*3 .
      risen: { play: harmonica, step: 0.5, gain: 0.85, pan: 0.3, notes: $drop^-7 | F4*6 .*2 | $drop^-4 | Ab4*6 .*2 | $drop^-1 | B4*6 .*2 | C5*4 F5*4 | E5*6 .*2 }
      strum: { play: lute, step: 0.25, from: G3, gain: 0.6, pan: -0.35, notes: c . . c c . c . }
      mourners: { play: choir, step: 4, from: G3, gain: 0.5, notes: c }
      low: { play: plucked_bass, step: 0.5, from: A1, gain: 0.7, notes: 1*3 5*3 8*2 }
      knell: { play: bell, step: 8, from: E3, gain: 0.4, pan: -0.2, notes: "1" }
      boots: { stem: fight, play: war_drum, step: 0.5, gain: 1.43, notes: x . . o x . . . | x . . o x . x o }
      roll: { stem: fight, play: snare, step: 0.25, gain: 0.6, pan: 0.2, notes: x . o o x . o o x . x . x o o o }
      bass: { stem: fight, play: bass, step: 0.25, from: A1, gain: 1.2, notes: 1*2 1 1 }
      spurs: { stem: danger, play: tambourine, gain: 0.38, pan: 0.4, notes: . x }
      tremolo: { stem: danger, play: guitar, step: 0.25, from: A3, gain: 0.6, pan: 0.35, notes: 1 8 8 8 5 8 8 8 }
      posse: { stem: boss, play: horn, step: 0.5, from: E3, gain: 0.81, notes: c*3 c*3 c*2 }
      crash: { stem: boss, play: crash_cymbal, step: 16, gain: 0.31, notes: x }
    sections:
      intro: { chords: Am | G | F | E, parts: [watch, mourners, low, knell, roll, bass, spurs, posse], gain: 1.15 }
      a: { chords: Am | G | F | E | Dm | Am | Dm E | Am, parts: [tune, strum, low, knell, boots, bass, spurs, tremolo, posse, crash] }
      a2: { chords: Am | G | F | E | Bbmaj7 | Am | Dm E | Am, parts: [twang, mourners, strum, low, boots, roll, bass, spurs, tremolo, posse], gain: 1.05 }
      b: { chords: C | G | F | C | Fm | C | B7 | E, parts: [hymn, mourners, low, knell, boots, bass, tremolo, posse, crash] }
      bridge: { chords: Dm | Bb | Fm | Db | G#m | E | F | E, parts: [risen, strum, low, knell, boots, roll, bass, spurs, tremolo, posse], gain: 1.1 }
      return: { chords: Am | G | F | E | Dm | Am | Dm E | Am, parts: [tune, second, mourners, strum, low, boots, roll, bass, spurs, tremolo, posse, crash], gain: 0.92 }
    order: [intro, a, a2, b, bridge, return]
