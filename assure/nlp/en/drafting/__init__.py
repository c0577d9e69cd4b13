"""The English that drafting questions needs: periods, measures, captions and sentences that stand alone."""
