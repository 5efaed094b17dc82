"""Mastermind: break a code of digits in ten guesses."""
