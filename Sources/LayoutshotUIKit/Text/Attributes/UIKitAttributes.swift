import Foundation

extension AttributeScopes {
    public var uiKit: UIKitAttributes.Type { UIKitAttributes.self }

    /// UIKit's attributes for `AttributedString`. Each has the name of its `NSAttributedString.Key`.
    public struct UIKitAttributes: AttributeScope {
        public let font: FontAttribute
        public let paragraphStyle: ParagraphStyleAttribute
        public let foregroundColor: ForegroundColorAttribute
        public let backgroundColor: BackgroundColorAttribute
        public let kern: KernAttribute
        public let tracking: TrackingAttribute
        public let baselineOffset: BaselineOffsetAttribute
        public let strikethroughStyle: StrikethroughStyleAttribute
        public let strikethroughColor: StrikethroughColorAttribute
        public let underlineStyle: UnderlineStyleAttribute
        public let underlineColor: UnderlineColorAttribute
        public let strokeColor: StrokeColorAttribute
        public let strokeWidth: StrokeWidthAttribute
        public let shadow: ShadowAttribute
        public let foundation: FoundationAttributes

        public enum FontAttribute: AttributedStringKey {
            public typealias Value = UIFont
            public static var name: String { NSAttributedString.Key.font.rawValue }
        }

        public enum ParagraphStyleAttribute: AttributedStringKey {
            public typealias Value = NSParagraphStyle
            public static var name: String { NSAttributedString.Key.paragraphStyle.rawValue }
        }

        public enum ForegroundColorAttribute: AttributedStringKey {
            public typealias Value = UIColor
            public static var name: String { NSAttributedString.Key.foregroundColor.rawValue }
        }

        public enum BackgroundColorAttribute: AttributedStringKey {
            public typealias Value = UIColor
            public static var name: String { NSAttributedString.Key.backgroundColor.rawValue }
        }

        public enum KernAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static var name: String { NSAttributedString.Key.kern.rawValue }
        }

        public enum TrackingAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static var name: String { NSAttributedString.Key.tracking.rawValue }
        }

        public enum BaselineOffsetAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static var name: String { NSAttributedString.Key.baselineOffset.rawValue }
        }

        public enum StrikethroughStyleAttribute: AttributedStringKey {
            public typealias Value = NSUnderlineStyle
            public static var name: String { NSAttributedString.Key.strikethroughStyle.rawValue }
        }

        public enum StrikethroughColorAttribute: AttributedStringKey {
            public typealias Value = UIColor
            public static var name: String { NSAttributedString.Key.strikethroughColor.rawValue }
        }

        public enum UnderlineStyleAttribute: AttributedStringKey {
            public typealias Value = NSUnderlineStyle
            public static var name: String { NSAttributedString.Key.underlineStyle.rawValue }
        }

        public enum UnderlineColorAttribute: AttributedStringKey {
            public typealias Value = UIColor
            public static var name: String { NSAttributedString.Key.underlineColor.rawValue }
        }

        public enum StrokeColorAttribute: AttributedStringKey {
            public typealias Value = UIColor
            public static var name: String { NSAttributedString.Key.strokeColor.rawValue }
        }

        public enum StrokeWidthAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static var name: String { NSAttributedString.Key.strokeWidth.rawValue }
        }

        public enum ShadowAttribute: AttributedStringKey {
            public typealias Value = NSShadow
            public static var name: String { NSAttributedString.Key.shadow.rawValue }
        }

        /// Every attribute that converts to and from a dictionary.
        static let conversions: [AttributeConversion] = [
            .init(FontAttribute.self), .init(ParagraphStyleAttribute.self), .init(ForegroundColorAttribute.self),
            .init(BackgroundColorAttribute.self), .init(KernAttribute.self), .init(TrackingAttribute.self),
            .init(BaselineOffsetAttribute.self), .init(StrikethroughStyleAttribute.self),
            .init(StrikethroughColorAttribute.self), .init(UnderlineStyleAttribute.self),
            .init(UnderlineColorAttribute.self), .init(StrokeColorAttribute.self), .init(StrokeWidthAttribute.self),
            .init(ShadowAttribute.self), .init(FoundationAttributes.LinkAttribute.self),
        ]
    }
}

extension AttributeDynamicLookup {
    public subscript<Key: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.UIKitAttributes, Key>)
        -> Key
    {
        self[Key.self]
    }
}
