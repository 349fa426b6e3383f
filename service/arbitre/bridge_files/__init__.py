"""Bridge files: PBN and LIN read into deal requests and audited, and PBN written."""
