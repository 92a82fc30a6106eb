import Layoutshot

/// The rule of the error that `work` throws; nil when it succeeds.
func ruleThrown(by work: () throws -> Any) -> String? {
    do {
        _ = try work()
        return nil
    } catch {
        return (error as? LayoutshotError)?.diagnostics.first?.rule ?? "not a LayoutshotError: \(error)"
    }
}
