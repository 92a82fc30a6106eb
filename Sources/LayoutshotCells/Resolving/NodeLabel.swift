/// Where a node's content came from, which is what a snapshot's failure calls it.
struct NodeLabel {
    /// The first field that it shows.
    var field: String?
    /// The scene's template that it is the root of.
    var template: String?
    /// The name of its image or symbol.
    var source: String?
}

extension Resolver {
    /// - Parameters:
    ///   - template: With its own content.
    ///   - scope: Its own.
    ///   - parent: That of the node around it.
    func label(of template: Template, in scope: Scope, inside parent: Scope) throws -> NodeLabel {
        var label = NodeLabel(template: scope.enclosing.dropFirst(parent.enclosing.count).first)
        switch template.content {
        case .text(let pattern): label.field = pattern.fields.first
        case .runs(let runs):
            for case .text(let pattern) in runs.map(\.content) { label.field = label.field ?? pattern.fields.first }
        case .image(let pattern, _), .symbol(let pattern):
            label.field = pattern.fields.first
            label.source = try filled(pattern, in: scope)
        default: break
        }
        return label
    }
}
