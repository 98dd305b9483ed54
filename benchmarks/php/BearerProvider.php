<?php
// Stands in for the OAuth extension, which Debian does not ship: "Authorization: Bearer" with the farm's
// bot password is Editor. As there, the session has no cookie and its id comes from the token.

use MediaWiki\Session\ImmutableSessionProviderWithCookie;
use MediaWiki\Session\SessionInfo;
use MediaWiki\Session\UserInfo;

class BearerProvider extends ImmutableSessionProviderWithCookie {
	public function provideSessionInfo( WebRequest $request ) {
		global $farm, $wgDBname;
		if ( $request->getHeader( 'Authorization' ) !== "Bearer {$farm['bot_password']}" ) {
			return null;
		}
		return new SessionInfo( SessionInfo::MAX_PRIORITY, [
			'provider' => $this,
			'id' => $this->hashToSessionId( $wgDBname . $farm['bot_password'] ),
			'userInfo' => UserInfo::newFromName( 'Editor', true ),
			'persisted' => true,
			'forceUse' => true,
		] );
	}
}
