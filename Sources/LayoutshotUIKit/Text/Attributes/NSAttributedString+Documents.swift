import Foundation

extension NSAttributedString {
    public struct DocumentType: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }

        public static let plain: Self = .init(rawValue: "NSPlainText")
        public static let rtf: Self = .init(rawValue: "NSRTF")
        public static let rtfd: Self = .init(rawValue: "NSRTFD")
        public static let html: Self = .init(rawValue: "NSHTML")
    }

    public struct DocumentReadingOptionKey: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }

        public static let documentType: Self = .init(rawValue: "DocumentType")
        public static let characterEncoding: Self = .init(rawValue: "CharacterEncoding")
        public static let defaultAttributes: Self = .init(rawValue: "DefaultAttributes")
    }

    /// Lets a file that imports documents compile. It warns and throws, so the app shows what it does for a bad one.
    public convenience init(
        data: Data, options: [DocumentReadingOptionKey: Any] = [:],
        documentAttributes: UnsafeMutablePointer<NSDictionary?>?
    ) throws {
        Host.current.warnOfNoEffect(
            "reading HTML or RTF into an attributed string", hint: "it throws; build the string from attributes instead"
        )
        throw CocoaError(.featureUnsupported)
    }
}

extension AttributedString {
    @available(*, unavailable, message: "Foundation on Linux reads no Markdown; build the string from attributes")
    public init(markdown: String) throws { self.init(markdown) }
}
