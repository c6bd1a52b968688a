### Invites, and the link between friends' computers.

## Invites

invite-none = There is no invite in that text. An invite is one long word that begins with tricktalk1.
invite-cut-off = The invite is cut off. Copy the whole of it.
invite-damaged = Part of the invite is cut off or changed. Copy the whole of it again.
invite-newer = That invite comes from a newer Tricktalk. Update yours to join.
invite-own = That is your own invite. Send it to your friends.

## Making a link

net-port-taken = Port { $port } is not free.
net-no-socket = This computer does not let Tricktalk use the network.
net-unreachable = The table cannot be reached. It is closed, or one of you is not online.
net-unreachable-relay = The table cannot be reached, since no relay answers. If you are online, updating Tricktalk may help.
net-unreachable-local = The table cannot be reached. It is closed, not on your local network, or behind the host's firewall.

## Limits, for breaking which a link is dropped

link-too-long = The link was dropped: a message was larger than 64 kilobytes.
link-too-fast = The link was dropped: more than 20 messages came in one second.
link-too-slow = The link was dropped: no greeting came within 10 seconds.
link-not-reading = The link was dropped: the messages were no longer being read.

## Opening a table

net-no-network = This computer is on no network.
net-no-relay = No relay answers. For now, only friends on your own network can join. If you are online, updating Tricktalk may help.
net-no-relay-guest = No relay answers. For now, you can reach only friends on your own network. If you are online, updating Tricktalk may help.
net-relay-back = The relay answers again.
friends-other-window = Tricktalk is at a table in another window. Leave that one first.
