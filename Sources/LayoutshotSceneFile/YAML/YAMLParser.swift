import CYAML

/// libyaml's events, as Swift values.
final class YAMLParser {
    struct Event {
        enum Kind {
            case documentStart, scalar, alias, listStart, mapStart
            /// Of a list, a map or a document.
            case end
            case streamEnd
        }

        var kind: Kind
        /// A scalar's text or an alias's name.
        var text: String = ""
        var anchor: String?
        var tag: String?
        /// A scalar without quotes, or a list or map in brackets.
        var isInline: Bool = false
        /// In Unicode scalars.
        var start: Int = 0
        var end: Int = 0
    }

    struct Failure: Error {
        let problem: String
        /// In bytes if `isInEncoding`, and otherwise in Unicode scalars.
        let position: Int
        let isInEncoding: Bool
        /// Where the construct that failed began, in Unicode scalars.
        let contextPosition: Int?
    }

    // libyaml keeps pointers to both, so neither may move.
    private let parser: UnsafeMutablePointer<yaml_parser_t> = .allocate(capacity: 1)
    private let input: UnsafeMutablePointer<UInt8>

    init(_ bytes: [UInt8]) {
        input = .allocate(capacity: bytes.count + 1)
        input.initialize(from: bytes, count: bytes.count)
        precondition(yaml_parser_initialize(parser) == 1, "out of memory")
        yaml_parser_set_input_string(parser, input, bytes.count)
        yaml_parser_set_encoding(parser, YAML_UTF8_ENCODING)
    }

    deinit {
        yaml_parser_delete(parser)
        parser.deallocate()
        input.deallocate()
    }

    func next() throws(Failure) -> Event {
        var raw: yaml_event_t = yaml_event_t()
        guard yaml_parser_parse(parser, &raw) == 1 else { throw failure }
        defer { yaml_event_delete(&raw) }
        if raw.type == YAML_STREAM_START_EVENT { return try next() }
        var event: Event = Self.convert(raw)
        event.start = raw.start_mark.index
        event.end = raw.end_mark.index
        return event
    }

    private var failure: Failure {
        let state: yaml_parser_t = parser.pointee
        let isInEncoding: Bool = state.error == YAML_READER_ERROR
        return Failure(
            problem: state.problem.map { String(cString: $0) } ?? "out of memory",
            position: isInEncoding ? state.problem_offset : state.problem_mark.index, isInEncoding: isInEncoding,
            contextPosition: state.context == nil ? nil : state.context_mark.index)
    }

    private static func convert(_ raw: yaml_event_t) -> Event {
        switch raw.type {
        case YAML_SCALAR_EVENT:
            let bytes = UnsafeBufferPointer<UInt8>(
                start: raw.data.scalar.value, count: raw.data.scalar.length)
            return Event(
                kind: .scalar, text: String(decoding: bytes, as: UTF8.self), anchor: string(raw.data.scalar.anchor),
                tag: string(raw.data.scalar.tag), isInline: raw.data.scalar.style == YAML_PLAIN_SCALAR_STYLE)
        case YAML_SEQUENCE_START_EVENT:
            return Event(
                kind: .listStart, anchor: string(raw.data.sequence_start.anchor),
                tag: string(raw.data.sequence_start.tag),
                isInline: raw.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE)
        case YAML_MAPPING_START_EVENT:
            return Event(
                kind: .mapStart, anchor: string(raw.data.mapping_start.anchor), tag: string(raw.data.mapping_start.tag),
                isInline: raw.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE)
        case YAML_ALIAS_EVENT: return Event(kind: .alias, text: string(raw.data.alias.anchor) ?? "")
        case YAML_DOCUMENT_START_EVENT: return Event(kind: .documentStart)
        case YAML_SEQUENCE_END_EVENT, YAML_MAPPING_END_EVENT, YAML_DOCUMENT_END_EVENT: return Event(kind: .end)
        default: return Event(kind: .streamEnd)
        }
    }

    private static func string(_ pointer: UnsafeMutablePointer<UInt8>?) -> String? {
        pointer.map { String(cString: $0) }
    }
}
