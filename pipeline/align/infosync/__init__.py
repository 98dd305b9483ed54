"""The method of InfoSync (Khincha et al., Findings of ACL 2023, §4.1), kept as a baseline."""
