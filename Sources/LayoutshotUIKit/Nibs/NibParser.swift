import Foundation
import LayoutshotLayout

#if canImport(FoundationXML)
    import FoundationXML
#endif

/// Reads the XML of a xib file into elements.
final class NibParser: NSObject, XMLParserDelegate {
    static let mostBytes: Int = 4 << 20
    static let mostElements: Int = 50_000
    static let deepestNesting: Int = 100

    private static let documentTypes: Set<String> = [
        "com.apple.InterfaceBuilder3.CocoaTouch.XIB", "com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB",
    ]

    private let file: String
    private var open: [NibElement] = []
    private var root: NibElement?
    private var count: Int = 0
    private var failure: LayoutshotError?

    private init(file: String) { self.file = file }

    static func document(in data: Data, file: String) throws -> NibElement {
        let reader = NibParser(file: file)
        let parser = XMLParser(data: try reader.markup(of: data))
        parser.shouldResolveExternalEntities = false
        parser.delegate = reader
        let isWellFormed: Bool = parser.parse()
        if let failure = reader.failure { throw failure }
        guard isWellFormed, reader.open.isEmpty, let root = reader.root else {
            throw reader.error(.invalidNib, "this is not well-formed XML", line: parser.lineNumber)
        }
        guard root.tag == "document", Self.documentTypes.contains(root["type"] ?? "") else {
            throw reader.error(.invalidNib, "this is not an iOS xib or storyboard of Xcode 5 or later", line: root.line)
        }
        return root
    }

    func parser(
        _ parser: XMLParser, didStartElement elementName: String, namespaceURI: String?, qualifiedName: String?,
        attributes: [String: String]
    ) {
        count += 1
        guard failure == nil else { return }
        guard count <= Self.mostElements, open.count < Self.deepestNesting else {
            let limits: String = "\(Self.mostElements) elements, nested \(Self.deepestNesting) deep"
            failure = error(.limit, "a nib may hold \(limits)", line: parser.lineNumber, hint: "split it into several")
            return
        }
        open.append(NibElement(tag: elementName, line: parser.lineNumber, attributes: attributes))
    }

    func parser(_ parser: XMLParser, didEndElement elementName: String, namespaceURI: String?, qualifiedName: String?) {
        guard failure == nil, let element = open.popLast() else { return }
        if open.isEmpty { root = element } else { open[open.count - 1].children.append(element) }
    }

    func parser(_ parser: XMLParser, foundCharacters string: String) {
        if failure == nil, !open.isEmpty { open[open.count - 1].text += string }
    }

    func parser(_ parser: XMLParser, parseErrorOccurred parseError: any Error) {
        failure = failure ?? error(.invalidNib, "this is not well-formed XML", line: parser.lineNumber)
    }

    /// Entities and outside files can be declared only in a DOCTYPE, which Xcode never writes. The XML declaration is
    /// dropped so that the parser cannot switch to an encoding in which one was hidden.
    private func markup(of data: Data) throws -> Data {
        guard data.count <= Self.mostBytes else {
            throw error(.limit, "a nib may hold \(Self.mostBytes >> 20) MiB", hint: "split it into several")
        }
        guard !data.contains(0), String(validating: data, as: UTF8.self) != nil else {
            throw error(
                .invalidNib, "this is not UTF-8 text", hint: "link the .xib that Xcode saves, not a compiled .nib")
        }
        guard data.range(of: Data("<!DOCTYPE".utf8)) == nil else {
            throw error(.invalidNib, "a nib may not have a DOCTYPE, or entities of its own", hint: "remove it")
        }
        guard let start = data.range(of: Data("<?xml".utf8)),
            let end = data.range(of: Data("?>".utf8), in: start.upperBound..<data.endIndex)
        else { return Data(" ".utf8) + data }
        return Data(" ".utf8) + data[..<end.upperBound].filter { $0 == UInt8(ascii: "\n") } + data[end.upperBound...]
    }

    private func error(
        _ rule: DiagnosticRule, _ message: String, line: Int = 1,
        hint: String = "look for the marks of an unfinished merge, or open and save it in Xcode"
    ) -> LayoutshotError {
        LayoutshotError(rule, message, hint: hint, span: SourceSpan(file: file, line: max(1, line), column: 1))
    }
}

extension DiagnosticRule {
    static let invalidNib: Self = .init("invalid-nib")
    static let nibNotUnderstood: Self = .init("nib-not-understood")
}
