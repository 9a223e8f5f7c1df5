riposte_layer(match FOLDERS bots PUBLIC riposte_sim)
