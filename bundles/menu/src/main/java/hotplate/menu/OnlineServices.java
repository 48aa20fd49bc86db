package hotplate.menu;

import hotplate.api.online.Clipboard;
import hotplate.api.online.Online;

/** What the online pages need. Without both, the menu has no such pages. */
record OnlineServices(Online online, Clipboard clipboard) {}
