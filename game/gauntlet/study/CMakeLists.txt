riposte_layer(study COLD PUBLIC riposte_gauntlet riposte_lab)
