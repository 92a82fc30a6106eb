import LayoutshotLayout

/// A file's anchors, and how large the file is once its aliases are counted as what they stand for.
struct YAMLAnchors {
    struct Extent {
        var nodes: Int = 0
        var bytes: Int = 0
    }

    private struct Anchor {
        /// Nil while it is still being read.
        var node: FileNode?
        var extent: Extent
        /// Levels of lists and maps.
        var height: Int = 0
        var isUsed: Bool = false
    }

    private var total: Extent = .init()
    private var anchors: [Anchor] = []
    private var names: [String] = []
    private var latest: [String: Int] = [:]

    mutating func count(_ extent: Extent, at place: Place) throws {
        total = Extent(nodes: total.nodes + extent.nodes, bytes: total.bytes + extent.bytes)
        guard total.nodes <= FileLimits.nodes else { throw FileLimits.tooManyNodes(at: place) }
        guard total.bytes <= FileLimits.bytes else {
            throw FileLimits.tooLarge("the text, counting what aliases repeat,", at: place.span)
        }
    }

    /// Returns what `close` needs.
    mutating func open(_ name: String) -> Int {
        latest[name] = anchors.count
        anchors.append(Anchor(extent: total))
        names.append(name)
        return anchors.count - 1
    }

    mutating func close(_ index: Int, node: FileNode, height: Int) {
        let start: Extent = anchors[index].extent
        anchors[index] = Anchor(
            node: node, extent: Extent(nodes: total.nodes - start.nodes, bytes: total.bytes - start.bytes),
            height: height)
    }

    mutating func resolve(_ name: String, at place: Place) throws -> (node: FileNode, height: Int) {
        guard let index = latest[name] else {
            let near: String? = Suggestion.nearest(to: name, among: names.prefix(1000)).map { "did you mean *\($0)?" }
            throw place.error(
                .alias, "there is no anchor \(name.quoted) above this",
                hint: near ?? "put text that starts with * in quotes, or define the anchor with & before its use")
        }
        guard let node = anchors[index].node else {
            throw place.error(
                .alias, "the alias \(name.quoted) refers to itself", hint: "use it outside its own anchor")
        }
        anchors[index].isUsed = true
        try count(anchors[index].extent, at: place)
        return (node, anchors[index].height)
    }

    /// An anchor that nothing uses, on unquoted text, may be that text's first word.
    func reportUnused(to log: ProblemLog) {
        for (name, anchor) in zip(names, anchors) where !anchor.isUsed {
            guard let node = anchor.node, node.style != .exact else { continue }
            log.add(
                node.place.warning(
                    .unusedAnchor, "\(("&" + name).quoted) is an anchor that nothing uses, and not part of the text",
                    hint: "put text that starts with & in quotes"))
        }
    }
}
