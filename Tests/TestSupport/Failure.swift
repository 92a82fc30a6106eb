/// What `work` throws, as text; empty if it throws nothing.
package func failure(of work: () throws -> Any) -> String {
    do {
        _ = try work()
        return ""
    } catch {
        return "\(error)"
    }
}
