import Foundation

extension UIFontDescriptor {
    public struct AttributeName: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }

        public static let family: Self = .init(rawValue: "NSFontFamilyAttribute")
        public static let name: Self = .init(rawValue: "NSFontNameAttribute")
        public static let face: Self = .init(rawValue: "NSFontFaceAttribute")
        public static let size: Self = .init(rawValue: "NSFontSizeAttribute")
        public static let visibleName: Self = .init(rawValue: "NSFontVisibleNameAttribute")
        public static let matrix: Self = .init(rawValue: "NSFontMatrixAttribute")
        public static let characterSet: Self = .init(rawValue: "NSCTFontCharacterSetAttribute")
        public static let cascadeList: Self = .init(rawValue: "NSCTFontCascadeListAttribute")
        public static let traits: Self = .init(rawValue: "NSCTFontTraitsAttribute")
        public static let fixedAdvance: Self = .init(rawValue: "NSCTFontFixedAdvanceAttribute")
        public static let featureSettings: Self = .init(rawValue: "NSCTFontFeatureSettingsAttribute")
        public static let textStyle: Self = .init(rawValue: "NSCTFontUIUsageAttribute")
    }

    public struct TraitKey: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }

        public static let symbolic: Self = .init(rawValue: "NSCTFontSymbolicTrait")
        public static let weight: Self = .init(rawValue: "NSCTFontWeightTrait")
        public static let width: Self = .init(rawValue: "NSCTFontProportionTrait")
        public static let slant: Self = .init(rawValue: "NSCTFontSlantTrait")
    }

    public struct FeatureKey: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }

        public static let type: Self = .init(rawValue: "CTFeatureTypeIdentifier")
        public static let selector: Self = .init(rawValue: "CTFeatureSelectorIdentifier")
        public static let featureIdentifier: Self = .init(rawValue: "CTFeatureTypeIdentifier")
        public static let typeIdentifier: Self = .init(rawValue: "CTFeatureSelectorIdentifier")
    }

    public struct SystemDesign: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }

        public static let `default`: Self = .init(rawValue: "NSCTFontUIFontDesignDefault")
        public static let rounded: Self = .init(rawValue: "NSCTFontUIFontDesignRounded")
        public static let serif: Self = .init(rawValue: "NSCTFontUIFontDesignSerif")
        public static let monospaced: Self = .init(rawValue: "NSCTFontUIFontDesignMonospaced")
    }

    public struct SymbolicTraits: OptionSet, Hashable, Sendable {
        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }

        public static let traitItalic: Self = .init(rawValue: 1 << 0)
        public static let traitBold: Self = .init(rawValue: 1 << 1)
        public static let traitExpanded: Self = .init(rawValue: 1 << 5)
        public static let traitCondensed: Self = .init(rawValue: 1 << 6)
        public static let traitMonoSpace: Self = .init(rawValue: 1 << 10)
        public static let traitVertical: Self = .init(rawValue: 1 << 11)
        public static let traitUIOptimized: Self = .init(rawValue: 1 << 12)
        public static let traitTightLeading: Self = .init(rawValue: 1 << 15)
        public static let traitLooseLeading: Self = .init(rawValue: 1 << 16)
    }
}

// Core Text's names for font features, which `import UIKit` brings.
public var kNumberSpacingType: Int { 6 }
public var kMonospacedNumbersSelector: Int { 0 }
public var kProportionalNumbersSelector: Int { 1 }
public var kLowerCaseType: Int { 37 }
public var kLowerCaseSmallCapsSelector: Int { 1 }
public var kUpperCaseType: Int { 38 }
public var kUpperCaseSmallCapsSelector: Int { 1 }
