"""The rules of each game and its pictures. Nothing here touches Discord, SQL, a clock or the network."""
