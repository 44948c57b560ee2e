"""The sand table: a rough copy of the fight round one unit, on which hundreds of futures are played at once.

Arrays have a *lane* for each future as their last axis. Play uses only arithmetic that IEEE 754 fixes exactly, and
tables of whole degrees, so that it comes out the same on any processor.
"""
