"""From a pupil's file to typed columns, and from columns to examples."""
