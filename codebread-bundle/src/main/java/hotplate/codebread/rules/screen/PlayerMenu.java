package hotplate.codebread.rules.screen;

import hotplate.api.ui.Focus;
import hotplate.api.ui.ItemList;

/** One player's pause menu online, behind which the shift goes on. */
public record PlayerMenu(int player, ItemList list, Focus focus) {}
