import LayoutshotLayout

extension Template {
    /// This node and all in it, overrides included, without following names; nil past the limits.
    package var nodes: [Template]? {
        var found: [Template] = []
        var counted: Int = 0
        var waiting: [(node: Template, depth: Int, isOverride: Bool)] = [(self, 0, false)]
        while let (node, depth, isOverride) = waiting.popLast() {
            counted += isOverride ? 0 : 1
            guard counted <= TemplateLimit.nodes, found.count <= 4 * TemplateLimit.nodes, depth <= TemplateLimit.depth
            else { return nil }
            found.append(node)
            waiting += Situation.allCases.compactMap { node.overrides[$0].map { ($0, depth + 1, true) } }
            switch node.content {
            case .stack(_, let children), .runs(let children):
                waiting += children.reversed().map { ($0, depth + 1, false) }
            default: break
            }
        }
        return found
    }

    /// This node's own texts that fields may go into.
    var fieldTexts: [FieldText] {
        var texts: [FieldText] = []
        switch content {
        case .text(let text), .symbol(let text), .named(let text): texts.append(text)
        case .image(let light, let dark): texts += [light, dark].compactMap(\.self)
        default: break
        }
        for property in properties {
            texts += property.colors.flatMap(\.fieldTexts)
            if case .deferred(_, let text) = property { texts.append(text) }
        }
        for given in [arguments, defaults] { texts += given.sorted { $0.key < $1.key }.map(\.value) }
        return texts.flatMap(\.inEveryLanguage)
    }
}

extension Template.Property {
    var colors: [Color] {
        switch self {
        case .background(let fill): fill.colors
        case .color(let color), .tint(let color), .border(_, let color?), .shadow(_, _, let color?),
            .lettering(.shadow(_, _, let color?)):
            [color]
        default: []
        }
    }
}
