/-- In the copy that it builds, `scripts/lean` puts the hash of the sources here. -/
def Mkt.sourcesSha256 := "unknown"
