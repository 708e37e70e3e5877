type: idea
title: Add a --json flag to `shop list`
body: With the flag, the command should print one order a line.
