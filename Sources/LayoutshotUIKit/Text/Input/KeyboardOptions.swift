// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

// No keyboard is ever shown, so these are only kept for the app to read back.

public enum UIKeyboardType: Int, Sendable {
    case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, namePhonePad, emailAddress
    case decimalPad, twitter, webSearch, asciiCapableNumberPad
}

public enum UIKeyboardAppearance: Int, Sendable {
    case `default`, dark, light
}

public enum UIReturnKeyType: Int, Sendable {
    case `default`, go, google, join, next, route, search, send, yahoo, done, emergencyCall, `continue`
}

public enum UITextAutocapitalizationType: Int, Sendable {
    case none, words, sentences, allCharacters
}

public enum UITextAutocorrectionType: Int, Sendable {
    case `default`, no, yes
}

public enum UITextSpellCheckingType: Int, Sendable {
    case `default`, no, yes
}

public enum UITextSmartQuotesType: Int, Sendable {
    case `default`, no, yes
}

public enum UITextSmartDashesType: Int, Sendable {
    case `default`, no, yes
}

public enum UITextSmartInsertDeleteType: Int, Sendable {
    case `default`, no, yes
}

public struct UITextContentType: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let name: Self = .init(rawValue: "name")
    public static let givenName: Self = .init(rawValue: "givenName")
    public static let familyName: Self = .init(rawValue: "familyName")
    public static let nickname: Self = .init(rawValue: "nickname")
    public static let organizationName: Self = .init(rawValue: "organizationName")
    public static let location: Self = .init(rawValue: "location")
    public static let fullStreetAddress: Self = .init(rawValue: "fullStreetAddress")
    public static let postalCode: Self = .init(rawValue: "postalCode")
    public static let telephoneNumber: Self = .init(rawValue: "telephoneNumber")
    public static let emailAddress: Self = .init(rawValue: "emailAddress")
    public static let URL: Self = .init(rawValue: "URL")
    public static let creditCardNumber: Self = .init(rawValue: "creditCardNumber")
    public static let username: Self = .init(rawValue: "username")
    public static let password: Self = .init(rawValue: "password")
    public static let newPassword: Self = .init(rawValue: "newPassword")
    public static let oneTimeCode: Self = .init(rawValue: "oneTimeCode")
}
