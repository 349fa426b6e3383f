"""What a Law decides, as functions of plain facts. They need no record of the calls or cards."""
