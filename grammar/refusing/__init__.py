"""Says why a text is not friendTJ: a slip of syntax, or Java that the language lacks."""
