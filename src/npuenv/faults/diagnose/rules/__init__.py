"""Who failed first. When one rank fails the others time out, so a timeout marks a victim.

The suspect is the rank that is silent, failed in another way, or sits at the end of the waiting.
The rules follow those of Ascend FaultDiag and of HCCL's troubleshooting guide.
"""
