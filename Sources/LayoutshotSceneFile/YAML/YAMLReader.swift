import LayoutshotLayout

/// Builds the tree of a YAML file: applies aliases and merges, keeps the limits, and lets no text vanish unremarked.
struct YAMLReader {
    private var stream: YAMLStream
    private var anchors: YAMLAnchors = .init()
    /// The deepest level reached since the current anchor opened.
    private var deepest: Int = 0

    static func read(_ text: SourceText, log: ProblemLog) throws -> FileNode {
        try limitDirectives(in: text)
        var reader = YAMLReader(YAMLStream(text, log: log))
        var root = FileNode(.scalar(""), style: .plain, at: Place(text.file))
        while let start = try reader.startDocument() {
            guard root.isBlank || (reader.stream.event.kind == .scalar && reader.stream.event.text.isEmpty) else {
                log.add(
                    start.error(.syntax, "a second document starts here", hint: "remove the ---, or use two files"))
                break
            }
            let document: FileNode = try reader.readNode(depth: 0)
            if !document.isBlank { root = document }
            try reader.stream.advance()
        }
        reader.anchors.reportUnused(to: log)
        return root
    }

    private static func limitDirectives(in text: SourceText) throws {
        var count: Int = 0
        for offset in text.bytes.indices where text.bytes[offset] == UInt8(ascii: "%") {
            count += text.bytes[offset...].starts(with: "%TAG".utf8) && text[offset + 4].isBlank ? 1 : 0
            guard count > FileLimits.tagDirectives else { continue }
            throw text.place(at: offset).error(
                .limit, "there are more than the limit of \(FileLimits.tagDirectives) %TAG lines", hint: "remove them")
        }
    }

    private init(_ stream: YAMLStream) {
        self.stream = stream
    }

    /// Moves to the next document's first event, and returns where the document starts.
    private mutating func startDocument() throws -> Place? {
        try stream.advance()
        guard stream.event.kind == .documentStart else { return nil }
        let place: Place = stream.place
        try stream.advance()
        return place
    }

    /// Reads from the current event to the node's last.
    private mutating func readNode(depth: Int, isKey: Bool = false) throws -> FileNode {
        if stream.event.kind == .alias {
            let (node, height): (FileNode, Int) = try anchors.resolve(stream.event.text, at: stream.place)
            try reach(depth + height)
            return node
        }
        guard let name = stream.event.anchor else { return try readContent(depth: depth, isKey: isKey) }
        let anchor: Int = anchors.open(name)
        let deepestOutside: Int = deepest
        deepest = depth
        let node: FileNode = try readContent(depth: depth, isKey: false)
        anchors.close(anchor, node: node, height: deepest - depth)
        deepest = max(deepest, deepestOutside)
        return node
    }

    private mutating func reach(_ depth: Int) throws {
        guard depth <= FileLimits.depth else { throw FileLimits.tooDeep(at: stream.place) }
        deepest = max(deepest, depth)
    }

    private mutating func readContent(depth: Int, isKey: Bool) throws -> FileNode {
        let place: Place = stream.place
        let kind: YAMLParser.Event.Kind = stream.event.kind
        let isCounted: Bool = !isKey || kind != .scalar
        try anchors.count(YAMLAnchors.Extent(nodes: isCounted ? 1 : 0, bytes: stream.event.text.utf8.count), at: place)
        let isSound: Bool = stream.checkTag()
        if kind != .scalar { try reach(depth + 1) }
        let node: FileNode =
            switch kind {
            case .listStart: FileNode(try readList(depth: depth + 1), at: place)
            case .mapStart: FileNode(try readMap(depth: depth + 1), at: place)
            default: stream.scalar()
            }
        return isSound ? node : FileNode(.broken, at: place)
    }

    private mutating func hasMember() throws -> Bool {
        if stream.log.isFull { throw LayoutshotError.alreadyReported }
        try stream.advance()
        return stream.event.kind != .end
    }

    private mutating func readList(depth: Int) throws -> FileNode.Value {
        var nodes: [FileNode] = []
        while try hasMember() { nodes.append(try readNode(depth: depth)) }
        return .list(nodes)
    }

    private mutating func readMap(depth: Int) throws -> FileNode.Value {
        let isInline: Bool = stream.event.isInline
        let start: Place = stream.place
        var map = MapBuilder()
        var merged: [FileNode] = []
        var isDamaged: Bool = false
        while try hasMember() {
            let key: FileNode = try readNode(depth: depth, isKey: true)
            let hasColon: Bool = stream.text[stream.following] == .colon
            try stream.advance()
            let value: FileNode = try readNode(depth: depth)
            guard let name = key.scalar, !isInline || hasColon || !value.isBlank else {
                let isAlone: Bool = map.entries.isEmpty && merged.isEmpty && !isDamaged
                stream.reportStray(key, inMapAt: isAlone ? start : nil)
                isDamaged = true
                continue
            }
            if key.style != .exact, name == "<<" {
                merged += value.list ?? [value]
            } else {
                map.add(FileNode.Entry(key: name, place: key.place, value: value), log: stream.log)
            }
        }
        for source in merged { merge(source, into: &map) }
        return isDamaged && map.entries.isEmpty ? .broken : .map(map.entries)
    }

    /// A map's own keys win, then those of the first map that is merged.
    private func merge(_ source: FileNode, into map: inout MapBuilder) {
        guard let entries = source.entries else {
            return stream.log.add(source.mismatch("a map to merge", hint: "write <<: *anchor, or <<: [*one, *other]"))
        }
        for entry in entries { map.addIfAbsent(entry) }
    }
}
