"""The study of ISEAR by Das and Bandyopadhyay (2011)."""
