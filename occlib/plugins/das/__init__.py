"""The SVM of Das and Bandyopadhyay (2011): expressions word by word, then one label."""
